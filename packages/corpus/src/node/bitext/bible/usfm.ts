// Reads the verses of USFM 2 and 3, and nothing else of it. The parsers on npm need a native
// build, or lose split verses (4a, 4b) and let the words of headings into the verse before.
import { quote, TreegraftError } from "@treegraft/core";
import type { Bible, Verse } from "./bible.ts";

/** A marker, with its closing star or the space after it; or the star that ends a milestone. */
const MARKER = /\\\+?([a-z][a-z\d]{0,30}(?:-[se](?![a-z]))?)?(\*|\s?)/gi;
/** Notes, figures and other numbers, which last until their closing marker. */
const NOTES = /^(f|fe|ef|x|ex|fig|va|vp|ca|rq|cat|fm)$/;
/** Paragraphs that are not verse text: identification, introductions, titles and headings. */
const HEADINGS =
  /^(id|ide|usfm|sts|rem|h|toca?|i(mte?|s|p[iqr]?|mi?|mq|q|b|li|ot?|ex?)|mte?|ms|mr|s|sr|r|d|sp|sd|qa|qd|c[dlp]|lit|restore|periph)\d?$/;
const PARAGRAPHS =
  /^(p|m|po|pr|cls|pm[ocr]?|pi|mi|nb|pc|ph|b|q[rcm]?|l[hif]|lim|tr|t[hc][rc]?)\d?$/;
const VERSE_NUMBER = /^\s*(\d{1,3})\p{L}?(?:\p{Cf}?[-–,]\p{Cf}?(\d{1,3})\p{L}?)?(?!\d)/u;

export function isUsfm(sample: string): boolean {
  return /^\s*\\id\s/.test(sample) || (/^[ \t]*\\c\s+\d/m.test(sample) && /\\v\s+\d/.test(sample));
}

/** Adds the books of one file to `bible`. */
export function parseUsfm(text: string, file: string, bible: Bible): void {
  let chapters: Map<number, Verse[]> | undefined;
  let verses: Verse[] | undefined;
  let verse: Verse | undefined;
  let isHeading = false;
  /** The marker that ends the note or the sidebar that is being skipped. */
  let skippedUntil: string | undefined;

  const markers = [...text.matchAll(MARKER)];
  for (const [at, { 0: whole, 1: written = "", 2: star, index }] of markers.entries()) {
    const refuse = (problem: string, remedy: string): never => {
      throw new TreegraftError(problem, {
        file,
        line: text.slice(0, index).split("\n").length,
        remedy,
      });
    };
    const name = written.toLowerCase();
    const isClosing = star === "*";
    let content = text.slice(index + whole.length, markers[at + 1]?.index);
    const number = (): RegExpExecArray =>
      VERSE_NUMBER.exec(content) ??
      refuse(`\\${name} has no number: ${quote(content.trim())}.`, `Write it as \\${name} 1.`);

    if (skippedUntil !== undefined) {
      const isEnd = skippedUntil === name + (isClosing ? "*" : "");
      // A note that was left open ends with its verse.
      if (!isEnd && name !== "v" && name !== "c" && name !== "id") continue;
      skippedUntil = undefined;
    }
    if (name === "id") {
      const book = content.trim().slice(0, 3).toUpperCase();
      // Some tools save each chapter as a file of its own.
      chapters = bible.getOrInsert(book, new Map());
      verses = verse = undefined;
    } else if (name === "c") {
      const chapter = Number(number()[1]);
      const book =
        chapters ?? refuse("This book has no name.", "Start it with a line such as \\id GEN.");
      if (book.has(chapter))
        refuse(
          `Chapter ${chapter} of this book comes twice.`,
          "Keep one copy of each book in the folder.",
        );
      verses = [];
      book.set(chapter, verses);
      verse = undefined;
    } else if (name === "v") {
      const [label, first, last = first] = number();
      verse = { first: Number(first), last: Math.max(Number(first), Number(last)), text: "" };
      const chapter =
        verses ?? refuse("This verse is in no chapter.", "Put a line such as \\c 1 before it.");
      chapter.push(verse);
      content = content.slice(label.length);
      isHeading = false;
    } else if (name === "esb") skippedUntil = "esbe";
    else if (NOTES.test(name) && !isClosing) skippedUntil = `${name}*`;
    else if (HEADINGS.test(name)) isHeading = true;
    else if (PARAGRAPHS.test(name)) {
      isHeading = false;
      content = ` ${content}`;
    }
    if (!verse || isHeading || skippedUntil !== undefined) continue;
    // Before a closing marker, a bar starts the attributes: \w word|lemma="…"\w*.
    verse.text += markers[at + 1]?.[2] === "*" ? content.split("|", 1)[0] : content;
  }
}

/** Tidies the verses once all files are read. `~` is a no-break space, and `//` may break a line. */
export function finishUsfm(bible: Bible): Bible {
  for (const chapters of bible.values()) {
    for (const verse of [...chapters.values()].flat())
      verse.text = verse.text.replace(/~|\/\/|¶/g, " ").trim();
  }
  return bible;
}
