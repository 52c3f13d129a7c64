import XLSX from '@e965/xlsx';
import { unzipSync, zipSync } from 'fflate';
import { expectRefusal, read } from './reading.js';

/** Each label as `cell:text=answers/choices`. */
const tasksOf = ({ input }) =>
  (input.labels ?? []).map(
    ({ cell, text, answers, choices }) =>
      `${cell}:${text}${answers ? `=${answers.join('|')}` : ''}${choices ? `/${choices.join('|')}` : ''}`,
  );

describe('a sheet of tasks', () => {
  test.each(
    [
      [
        'cells',
        'Cell,Question,Answer\n2,Dog?,perro | el perro\n5,Sum,7\n6,,',
        ['2:Dog?=perro|el perro', '5:Sum=7'],
      ],
      ['no cells', 'Question;Answer;Choices\n# of legs;8;6|8\nTotal;5;', ['1:# of legs=8/6|8', '2:Total=5']],
      ['a title that is a header', 'Questions,\n\nQuestion,Answer\n12 - 5,7', ['1:12 - 5=7']],
      ['one column', 'Tasks\nRun, then rest\n4 14\nsize: 30', ['1:Run, then rest', '2:4 14', '3:size: 30']],
      [
        'tasks like code',
        'Question\tAnswer\nx = (2 + 3)\t5\nlet y = [1]\t1',
        ['1:x = (2 + 3)=5', '2:let y = [1]=1'],
      ],
      [
        'tasks like headers',
        'Question,Answer\nTop,Bottom\nquestion,pregunta',
        ['1:Top=Bottom', '2:question=pregunta'],
      ],
      ['a numbered column', 'No.,Question,Correct answer\n1,"Sort:\n3, 1",1 3', ['1:Sort: 3, 1=1 3']],
      [
        'numbered questions',
        'Question,Answer\n1. Dog?,perro\n2. Cat?,gato',
        ['1:1. Dog?=perro', '2:2. Cat?=gato'],
      ],
      [
        'a column for each choice',
        'Question,Option A,Option B,Answer\nRed?,rojo,azul,a',
        ['1:Red?=rojo/rojo|azul'],
      ],
      ['answers to pick from', 'Question,Answer 1,Answer 2,Correct\n2+2,3,4,4', ['1:2+2=4/3|4']],
      ['a letter for each choice', 'Question,A,B,Answer\nRed?,azul,rojo,B', ['1:Red?=rojo/azul|rojo']],
      ['notes', 'Task,Notes\nRun,slowly\n"Hop, skip",easy\nWhy?, hard', ['1:Run', '2:Hop, skip', '3:Why?']],
      ['notes after spaces', 'Task, Notes\nRun, slowly', ['1:Run']],
      ['mere signs', 'Q,A\n+,-', ['1:+=-']],
      ['numbered rows with jumps', '#,Task,Goes to\n1,a,\n2,,9', ['1:a'], '2>9'],
      ['a list with a long item', '1. Read a\n   long book\n2. Walk', ['1:Read a long book', '2:Walk']],
      ['Markdown', '| Task | Tile |\n|---|---|\n| Hop | 3 |', ['3:Hop']],
      ['jumps below', 'Task,Answer\na,1\nb,2\n\nFrom,To\n2,9', ['1:a=1', '3:b=2'], '2>9'],
      [
        'a column of jumps',
        'Tile,Task,Goes to\n1,Walk,-\n3,,9\n11,Oops,2',
        ['1:Walk', '11:Oops'],
        '3>9 11>2',
      ],
      ['a column for each kind', 'Square,Text,Snake to,Ladder to\n1,a,,\n3,,,9\n11,,2,', ['1:a'], '3>9 11>2'],
      ['a label with no jump', 'Type,From,To,Label\nladder,4,14,\n,10,,7 x 8', ['10:7 x 8'], '4>14'],
      [
        'a numbered list',
        'Summer\n1. Read 200 to 300 pages\n2) 12 - 5',
        ['1:Read 200 to 300 pages', '2:12 - 5'],
      ],
    ].map(([name, file, tasks, jumps = '']) => ({ name, file, tasks, jumps })),
  )('is read with $name', ({ file, tasks, jumps }) => {
    const reading = read(file);
    expect([tasksOf(reading), reading.jumps, reading.warnings]).toEqual([tasks, jumps, []]);
  });

  test.each([
    ['a task with no cell', 'Cell,Task\n1,a\n,b', '"b" was not read'],
    ['an answer with no question', 'Question,Answer\na,1\n,2', '"2" was not read'],
    ['a title like YAML', 'Signs: [easy]\nQuestion,Answer\na,1', '"Signs: [easy]" was not read'],
    ['another column', 'Question,Answer,Source\na,1,p. 4', '"Source" was not read'],
    ['a comma that spills a task into the notes', 'Task,Notes\nRun, then rest', '"then rest" was not read'],
    ['a comma that moves an answer there', 'Cell,Task,Answer,Notes\n2,Add 1, then 2,3', '"3" was not read'],
    ['a question that ends as its answer', 'Question,Answer,Notes\nHalf of 1,000?,500', '"500" was not read'],
    ['a wrong set of choices', 'Question,Answer,Choices\na,1,2|3', 'no choice for "a" is its answer'],
    ['a broken formula', 'Question,Answer\na,#NAME?', "a spreadsheet's error"],
    ['sums that could be snakes', '1. 12 - 5\n2. 9 : 3', 'read as sums'],
    ['more tasks than cells', `Task\n${'Hop\n'.repeat(101)}`, '121 cells, to hold 101 tasks'],
  ])('warns of %s', (_, file, told) => expect(read(file).warnings).toEqual([expect.stringContaining(told)]));

  test.each([
    ['a comma with no quotes', 'Question,Answer\nHalf of 1,000?,500', 2, 'put quotes around'],
    ['two lists side by side', 'Question,Answer,,Question,Answer\na,1,,b,2', 1, 'side by side'],
    ['choices with no bars', 'Question,Choices\na,"1, 2"', 2, 'with "|" between them'],
    ['a ladder with no end', 'Type,From,To,Label\nladder,4,,Up', 2, 'lacks one of its two cells'],
    ['a cell that is no number', 'Cell,Task\n1,a\n2b,c', 3, '"2b" is not the number'],
    ['a cell past the board', 'Cell,Task\n120,a', 2, '?size='],
    ['questions with no header', 'Dog?,perro\nCat?,gato', null, '"Question,Answer"'],
  ])('refuses %s', (_, file, line, cause) => expectRefusal(file, line, cause));

  test('may fill the largest board with the longest tasks', () => {
    expect(read(`Task\n${`${'a b '.repeat(75)}\n`.repeat(1024)}`).input.labels).toHaveLength(1024);
  });
});

describe('a workbook', () => {
  function workbook(sheets) {
    const book = XLSX.utils.book_new();
    for (const [name, rows] of Object.entries(sheets))
      XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name);
    return XLSX.write(book, { type: 'buffer', compression: true });
  }
  const quiz = (answer) =>
    workbook({
      Quiz: [
        ['Question', 'Answer'],
        ['"So", what\nis it?', answer],
      ],
    });

  test.each([
    ['a date', { v: 45_293, z: 'd mmm yyyy' }, '2 Jan 2024'],
    ['a short date', { v: 45_293, z: 'm/d/yy' }, '2024-01-02'],
    ['a percentage', { v: 0.25, z: '0%' }, '25%'],
    ['a fraction', { v: 0.75, z: '# ?/?' }, '3/4'],
    ['leading zeros', { v: 7, z: '000' }, '007'],
    ["a formula's result", { v: 0.1 + 0.2, f: '0.1+0.2' }, '0.3'],
  ])('gives %s as it is shown', (_, cell, shown) => {
    expect(tasksOf(read(quiz({ t: 'n', ...cell })))).toEqual([`1:"So", what is it?=${shown}`]);
  });

  test('gives its sheet of tasks, and names the others', () => {
    const reading = read(workbook({ Help: [['Fill it in']], Quiz: [['Task'], ['Hop']], Empty: [] }));
    expect([tasksOf(reading), reading.warnings]).toEqual([['1:Hop'], ['The sheet "Help" was not read.']]);
  });

  test('may hold only jumps', () => {
    expect(
      read(
        workbook({
          Board: [
            [4, 14],
            [17, 7],
          ],
        }),
      ).jumps,
    ).toBe('4>14 17>7');
  });

  test('is refused when a formula was never worked out', () => {
    expectRefusal(quiz({ t: 'n', f: '2*7' }), 2, 'The formula in B2 has no saved result');
  });

  test('is refused when it unzips past the limit', () => {
    const padded = zipSync({ ...unzipSync(quiz('a')), 'xl/more.xml': new Uint8Array(8 * 2 ** 20) });
    expectRefusal(padded, null, 'unzips to more than');
  });
});
