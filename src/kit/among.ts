/** Makes a type guard that checks whether a string is one of `names`. */
export const among =
  <Name extends string>(names: readonly Name[]) =>
  (name: string | undefined): name is Name =>
    names.some((each) => each === name);
