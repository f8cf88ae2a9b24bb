// The page is drawn many times a second, so what is slow to work out is kept.

/**
 * Returns `make`, which runs again only when an argument is not the one that it had last.
 * @template {unknown[]} A
 * @template R
 * @param {(...given: A) => R} make
 * @returns {(...given: A) => R}
 */
export function memo(make) {
  /** @type {{given: A, made: R} | undefined} */
  let last;
  return (...given) => {
    if (!last?.given.every((each, index) => each === given[index])) last = { given, made: make(...given) };
    return last.made;
  };
}
