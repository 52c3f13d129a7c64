import type { Type } from '@nestjs/common';
import { getMetadataStorage, validateSync, ValidationTypes, type ValidationError } from 'class-validator';

type Values = Record<string, unknown>;
type Check = (instance: Values) => boolean;
type Rule = ReturnType<ReturnType<typeof getMetadataStorage>['getTargetValidationMetadatas']>[number];

const OPTIONS = { stopAtFirstError: true, forbidUnknownValues: false, validationError: { target: false } };
const checksByClass = new Map<Type, Check[]>();

/** What class-validator finds wrong with an instance's own fields. */
export function faultsOf(instance: object): ValidationError[] {
  return isSound(instance) ? [] : validateSync(instance, OPTIONS);
}

/**
 * Runs the same validators as `validateSync`, which would search the decorators of every class for each
 * object. That costs more than a turn's dice and hashes, so here they are looked up once.
 */
export function isSound(instance: object): boolean {
  const dto = instance.constructor as Type;
  let checks = checksByClass.get(dto);
  if (!checks) {
    const storage = getMetadataStorage();
    const rules = storage.groupByPropertyName(storage.getTargetValidationMetadatas(dto, '', false, false));
    checks = Object.values(rules).map(fieldCheck);
    checksByClass.set(dto, checks);
  }
  return checks.every((check) => check(instance as Values));
}

function fieldCheck(rules: Rule[]): Check {
  const conditions = rules.filter(({ type }) => type === ValidationTypes.CONDITIONAL_VALIDATION);
  const checks = rules.filter((rule) => !conditions.includes(rule)).map(ruleCheck);
  return (instance) =>
    conditions.some(({ propertyName, constraints }) => {
      const applies = constraints[0] as (instance: Values, value: unknown) => boolean;
      return !applies(instance, instance[propertyName]);
    }) || checks.every((check) => check(instance));
}

/** A rule of a kind that `fields.ts` never makes is left to `validateSync`. */
function ruleCheck({ type, constraintCls, constraints, each, propertyName: property }: Rule): Check {
  if (type !== ValidationTypes.CUSTOM_VALIDATION) return () => false;
  const [{ instance: validator }] = getMetadataStorage().getTargetValidatorConstraints(constraintCls);
  return (object) => {
    const value = object[property];
    const context = { targetName: object.constructor.name, property, object, value, constraints };
    const accepts = (item: unknown): boolean => validator.validate(item, context) === true;
    return each && Array.isArray(value) ? value.every(accepts) : accepts(value);
  };
}
