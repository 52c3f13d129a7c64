/** Something that whoever runs the program can mend. It is shown as one line, with no stack. */
export class OperatorError extends Error {}
