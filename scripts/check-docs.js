// Fails unless every relative link and anchor in README.md and docs/ resolves, and the manual's index leads to every page.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const INDEX = join('docs', 'README.md');
const FENCED_CODE = /^ *```[^]*?^ *```/gm;
const INLINE_CODE = /`[^`\n]*`/g;
const HEADING = /^#+ (.*)$/gm;
const LINK = /\]\(([^)\s]+)\)/g;
const HAS_SCHEME = /^[a-z]+:/;

const proseOf = (page) => readFileSync(page, 'utf8').replace(FENCED_CODE, '');

/** The anchors that GitHub gives a page's headings, apart from those that it numbers to tell repeats apart. */
function anchorsOf(page) {
  const headings = [...proseOf(page).matchAll(HEADING)].map(([, heading]) => heading.trim().toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-'));
}

/** A page's relative links, each with its file as a path from the repository's root. */
function linksOf(page) {
  const written = [...proseOf(page).replace(INLINE_CODE, '').matchAll(LINK)].map(([, link]) => link);
  return written.filter((link) => !HAS_SCHEME.test(link)).map((link) => {
    const [path, anchor] = link.split('#');
    return { link, anchor, file: path ? join(dirname(page), path) : page };
  });
}

const manual = readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md')).map((name) => join('docs', name));
const problems = [];

for (const page of ['README.md', ...manual]) {
  for (const { link, file, anchor } of linksOf(page)) {
    if (!existsSync(file)) problems.push(`${page}: ${link} leads to no file.`);
    else if (anchor && !anchorsOf(file).includes(anchor)) problems.push(`${page}: ${link} leads to no heading.`);
  }
}

const listed = [INDEX, ...linksOf(INDEX).map(({ file }) => file)];
for (const page of manual) {
  if (!listed.includes(page)) problems.push(`${page} is not listed in ${INDEX}.`);
}

problems.forEach((problem) => console.error(problem));
process.exitCode = problems.length > 0 ? 1 : 0;
