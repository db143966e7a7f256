/** `Intl.Segmenter` takes time in the square of its input, so it gets this much at once. */
const WINDOW = 120;
/** The words this near the end of a window are found again, with what follows them. */
const OVERLAP = 24;

let segmenter: Intl.Segmenter | undefined;

/** Where the words start in a run of Chinese, Japanese, Thai, Lao, Khmer or Burmese. */
export function unspacedWordStarts(run: string): number[] {
  if (run.length === 1) return [0];
  // The dictionaries go by script, so a fixed locale only keeps the machine's own out of it.
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  const starts: number[] = [];
  for (let from = 0; from < run.length;) {
    const limit = from + WINDOW < run.length ? WINDOW - OVERLAP : WINDOW;
    let length = 0;
    for (const { segment, index } of segmenter.segment(run.slice(from, from + WINDOW))) {
      if (index >= limit) break;
      starts.push(from + index);
      length = index + segment.length;
    }
    from += length;
  }
  return starts;
}
