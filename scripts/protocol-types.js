// Writes the types of the protocol's JSON mapping for tsc: "protocol" for the core, and "protocol/battle" and so on.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';

const FOLDER = 'target/protocol';
// The mapping leaves out whatever is zero or empty, which these never are.
const ALWAYS_PRESENT = ['id', 'matchId'];

const image = JSON.parse(execFileSync('buf', ['build', '--exclude-source-info', '--output', '-#format=json'], { maxBuffer: 2 ** 26 }));

function moduleOf(name) {
  const area = name.match(/warptable\.(\w+)/)[1];
  return ['v1', 'table'].includes(area) ? 'index' : area;
}

function typeOf({ type, typeName }) {
  if (typeName) return `import('./${moduleOf(typeName)}').${typeName.split('.v1.')[1].replaceAll('.', '_')}`;
  if (type === 'TYPE_BOOL') return 'boolean';
  return /STRING|BYTES|64/.test(type) ? 'string' : 'number';
}

function fieldOf(field, message) {
  const entry = message.nestedType?.find(({ name, options }) => options?.mapEntry && field.typeName?.endsWith(`.${name}`));
  const type = entry ? `Record<string, ${typeOf(entry.field[1])}>` : typeOf(field) + (field.label === 'LABEL_REPEATED' ? '[]' : '');
  const present = ALWAYS_PRESENT.includes(field.jsonName) && field.oneofIndex === undefined;
  return `  ${field.jsonName}${present ? '' : '?'}: ${type};\n`;
}

const declarations = ({ enumType = [], messageType = [], nestedType = [] }, prefix = '') => [
  ...enumType.map(({ name, value }) => `export type ${prefix}${name} = ${value.map((each) => `'${each.name}'`).join(' | ')};\n`),
  ...[...messageType, ...nestedType].flatMap((message) => [
    `export interface ${prefix}${message.name} {\n${(message.field ?? []).map((field) => fieldOf(field, message)).join('')}}\n`,
    ...declarations(message, `${prefix}${message.name}_`),
  ]),
];

const modules = {};
for (const file of image.file) (modules[moduleOf(file.package)] ??= []).push(...declarations(file));
mkdirSync(FOLDER, { recursive: true });
for (const [name, lines] of Object.entries(modules)) writeFileSync(`${FOLDER}/${name}.d.ts`, lines.join(''));
