// Turns the paths that a user gives into the parts of a bitext.
import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { TreegraftError, UsageError } from "@treegraft/core";
import { explainFileError, type ReadOptions, STDIN } from "@treegraft/core/node";
import { isZip, openArchive } from "./archive.ts";
import { type Document, fileDocument, type Languages } from "./reader.ts";
import { chooseSides } from "./sides.ts";

export interface BitextPaths {
  /** Files that hold both sides, Moses prefixes, zip archives, or folders of any of them. */
  bitext?: string[];
  /** One side: a file with a segment on each line, an eBible file, or USFM books. */
  sourceText?: string;
  targetText?: string;
}

export type Part =
  /** `isNamed`: the user gave this very file, so it must be a bitext. */
  { document: Document; isNamed: boolean } | { sides: [source: Side, target: Side] };

/** The files of one side: several only if they are the books of a Bible. */
export interface Side {
  name: string;
  documents: Document[];
}

/** A Moses file's name: its prefix, then its language. */
const SIDE_NAME = /^(.+?)\.([a-z]{2,3}(?:[-_][a-z\d]{2,4})?)(?:\.txt)?(?:\.gz)?$/i;
const NOT_LANGUAGES = /^(txt|csv|tsv|tab|tmx|xlf|xml|po|pot|ids|zip|gz|md|sfm|pdf|log|bak|tmp)$/i;
/** Hidden files, what macOS and Office leave behind, and the notes that come with a corpus. */
const CLUTTER =
  /(^|[\\/])(\.[^\\/.]|~\$|__MACOSX|node_modules[\\/])|(^|[\\/])(readme|licen[cs]e|copying)[^\\/]*$|\.(ids|[a-z]+-[a-z_]+\.xml|pot|graft|stage|sqlite)$/i;

/** Finds the parts, and holds their archives open until it is disposed of. */
export class Locator {
  readonly #languages: Languages;
  readonly #options: ReadOptions;
  readonly #archives: { close(): void }[] = [];

  constructor(languages: Languages, options: ReadOptions) {
    this.#languages = languages;
    this.#options = options;
  }

  async parts({ bitext = [], sourceText, targetText }: BitextPaths): Promise<Part[]> {
    const parts: Part[] = [];
    if (sourceText !== undefined && targetText !== undefined) {
      parts.push({ sides: [await this.#side(sourceText), await this.#side(targetText)] });
    } else if (sourceText !== undefined || targetText !== undefined || bitext.length === 0) {
      throw new UsageError("A bitext has two sides.", {
        remedy: "Give --bitext, or both --source-text and --target-text.",
      });
    }
    // A shell's pattern names the two files of a Moses pair one by one.
    const named: Document[] = [];
    for (const path of bitext) {
      const documents = await this.#contents(path);
      if (documents) parts.push(...this.#collection(path, documents));
      else if (path === STDIN || (await stat(path).catch(() => undefined)))
        named.push(fileDocument(path, this.#options));
      else parts.push(await this.#mosesPair(path));
    }
    const { pairs, rest } = this.#pairUp(named);
    return [...parts, ...pairs, ...rest.map((document) => ({ document, isNamed: true }))];
  }

  [Symbol.dispose](): void {
    for (const archive of this.#archives) archive.close();
  }

  async #side(path: string): Promise<Side> {
    return {
      name: path,
      documents: (await this.#contents(path)) ?? [fileDocument(path, this.#options)],
    };
  }

  /** The documents of a folder or an archive; undefined for any other path. */
  async #contents(path: string): Promise<Document[] | undefined> {
    const found = await stat(path).catch(() => undefined);
    const isWanted = ({ name }: Document): boolean => !CLUTTER.test(name.slice(path.length));
    if (found?.isFile() && (await isZip(path))) {
      const archive = await openArchive(path, this.#options);
      this.#archives.push(archive);
      return archive.documents.filter(isWanted);
    }
    if (!found?.isDirectory()) return undefined;
    const entries = await readdir(path, { withFileTypes: true }).catch((error: unknown) => {
      throw explainFileError(error, path);
    });
    const documents: Document[] = [];
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const file = join(path, entry.name);
      if (CLUTTER.test(entry.isDirectory() ? `${entry.name}/` : entry.name)) continue;
      // A link to a folder could lead back here.
      if (entry.isDirectory() || /\.zip$/i.test(file))
        documents.push(...((await this.#contents(file)) ?? []));
      else if ((await stat(file).catch(() => undefined))?.isFile())
        documents.push(fileDocument(file, this.#options));
    }
    return documents;
  }

  #collection(path: string, documents: Document[]): Part[] {
    const { pairs, rest, unpaired } = this.#pairUp(documents);
    const others = rest.filter((document) => !unpaired.includes(document));
    if (pairs.length === 0 && (others.length === 0 || unpaired.length > 0))
      throw this.#noPair(path, documents);
    return [...pairs, ...rest.map((document) => ({ document, isNamed: false }))];
  }

  async #mosesPair(prefix: string): Promise<Part> {
    const folder = dirname(prefix);
    const stem = basename(prefix).replace(/\.$/, "");
    const names = await readdir(folder).catch(() => []);
    const documents = names
      .filter((name) => SIDE_NAME.exec(name)?.[1] === stem)
      .sort()
      .map((name) => fileDocument(join(folder, name), this.#options));
    const [pair] = this.#pairUp(documents).pairs;
    if (pair) return pair;
    if (documents.length > 0) throw this.#noPair(prefix, documents);
    const { from, to = "xx" } = this.#languages;
    throw new TreegraftError("There is no such file or folder.", {
      file: prefix,
      remedy: `Check the path. As a prefix, it stands for ${stem}.${from} and ${stem}.${to}.`,
    });
  }

  /** Pairs the files named PREFIX.LANGUAGE. Their siblings in other languages are dropped. */
  #pairUp(documents: Document[]): { pairs: Part[]; rest: Document[]; unpaired: Document[] } {
    const groups = new Map<string, Map<string, Document>>();
    const rest: Document[] = [];
    for (const document of documents) {
      const [, prefix, code] = SIDE_NAME.exec(document.name) ?? [];
      if (code === undefined || NOT_LANGUAGES.test(code)) rest.push(document);
      // A file and its compressed copy count once.
      else groups.set(prefix, new Map([[code, document], ...(groups.get(prefix) ?? [])]));
    }
    const pairs: Part[] = [];
    const unpaired: Document[] = [];
    for (const group of groups.values()) {
      const members = [...group.values()];
      const sides = chooseSides([...group.keys()], this.#languages)?.map((index) => ({
        name: members[index].name,
        documents: [members[index]],
      }));
      if (sides) pairs.push({ sides: [sides[0], sides[1]] });
      else if (members.length > 1) unpaired.push(...members);
      else rest.push(...members);
    }
    return { pairs, rest: [...rest, ...unpaired], unpaired };
  }

  #noPair(path: string, documents: Document[]): TreegraftError {
    const { from, to } = this.#languages;
    const names = documents.slice(0, 6).map(({ name }) => basename(name));
    const found =
      names.length > 0
        ? `only ${names.join(", ")}${documents.length > 6 ? ", …" : ""}`
        : "no files";
    return new TreegraftError(
      `There is no pair of files for ${from} and ${to ?? "one other language"} here, but ${found}.`,
      {
        file: path,
        remedy: "Check --from and --to, or name the files with --source-text and --target-text.",
      },
    );
  }
}
