/** A type guard for a list of names. */
export const among =
  <Name extends string>(names: readonly Name[]) =>
  (name: string | undefined): name is Name =>
    names.some((each) => each === name);
