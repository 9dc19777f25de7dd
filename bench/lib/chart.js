// Each target as a bar, on a logarithmic scale: to the right of the line it is met.
const WIDTH = 860;
const ROW = 34;
const LINE = 600;
const PIXELS_PER_DOUBLING = 44;
const LONGEST = 170;

export function chart(rows) {
  const bars = rows.filter(({ target }) => target).map(({ what, against, ours, theirs, atLeast, atMost, met }, index) => {
    const margin = atLeast ? ours / theirs / atLeast : atMost / (ours / theirs);
    const length = Math.min(LONGEST, Math.abs(Math.log2(margin)) * PIXELS_PER_DOUBLING);
    const y = 40 + index * ROW;
    const words = `${met ? 'met' : 'missed'} by ${(met ? margin : 1 / margin).toFixed(1)}×`;
    return `<text x="12" y="${y + 16}">${what}, against ${against}</text>
<rect x="${(met ? LINE : LINE - length).toFixed()}" y="${y}" width="${length.toFixed()}" height="22" fill="${met ? '#1b7a4b' : '#b3432b'}"/>
<text x="${met ? LINE - 8 : LINE + 8}" y="${y + 16}" text-anchor="${met ? 'end' : 'start'}">${words}</text>`;
  });
  const height = 48 + bars.length * ROW;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="14" role="img">
<title>How far each measure is from its target, on a logarithmic scale</title>
<rect width="${WIDTH}" height="${height}" fill="#fff"/>
<text x="${LINE}" y="22" text-anchor="middle" font-weight="bold">Target</text>
${bars.join('\n')}
<path d="M${LINE} 30V${height - 8}" stroke="#000"/>
</svg>
`;
}
