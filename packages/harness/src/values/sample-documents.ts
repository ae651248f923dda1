// The smallest workbook, Word document and PDF that their readers open.
import { zipOf } from "./zip.js";

const LINE = "An example line.";

// These name XML namespaces, and nothing fetches them.
const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SHEETS = `${SCHEMAS}/spreadsheetml/2006/main`;

interface Part {
  /** From the main part's folder. */
  name: string;
  /** How the part that holds it refers to it. */
  relation: string;
  /** The end of its content type. */
  type: string;
  xml: string;
}

function relationsTo(parts: readonly Part[], folder = ""): string {
  const relations = parts.map(
    ({ name, relation }, index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${relation}" Target="${folder}${name}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${relations.join("")}</Relationships>`;
}

function officeFile(folder: string, main: Part, others: readonly Part[] = []): Buffer {
  const parts = [main, ...others];
  const types = parts.map(
    ({ name, type }) =>
      `<Override PartName="/${folder}${name}" ContentType="application/vnd.openxmlformats-officedocument.${type}+xml"/>`,
  );
  return zipOf({
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${types.join("")}</Types>`,
    "_rels/.rels": relationsTo([main], folder),
    [`${folder}_rels/${main.name}.rels`]: relationsTo(others),
    ...Object.fromEntries(parts.map(({ name, xml }) => [folder + name, xml])),
  });
}

const row = (number: number, name: string, count: string): string =>
  `<row r="${number}"><c r="A${number}" t="inlineStr"><is><t>${name}</t></is></c><c r="B${number}" t="inlineStr"><is><t>${count}</t></is></c></row>`;

// The format allows a workbook with no styles or views, but real ones have them, and readers count on it.
const STYLES = [
  '<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>',
  '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
  '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
  '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
  '<cellXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/></cellXfs>',
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>',
];

/** Its sheet has the name that a plain input makes up. */
const workbook = (): Buffer =>
  officeFile(
    "xl/",
    {
      name: "workbook.xml",
      relation: "officeDocument",
      type: "spreadsheetml.sheet.main",
      xml: `<workbook xmlns="${SHEETS}" xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets><sheet name="example" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    },
    [
      {
        name: "worksheets/sheet1.xml",
        relation: "worksheet",
        type: "spreadsheetml.worksheet",
        xml: `<worksheet xmlns="${SHEETS}"><dimension ref="A1:B2"/><sheetViews><sheetView workbookViewId="0"/></sheetViews><sheetData>${row(1, "name", "count")}${row(2, "example", "1")}</sheetData></worksheet>`,
      },
      {
        name: "styles.xml",
        relation: "styles",
        type: "spreadsheetml.styles",
        xml: `<styleSheet xmlns="${SHEETS}">${STYLES.join("")}</styleSheet>`,
      },
    ],
  );

const wordDocument = (): Buffer =>
  officeFile("word/", {
    name: "document.xml",
    relation: "officeDocument",
    type: "wordprocessingml.document.main",
    xml: `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>${LINE}</w:t></w:r></w:p></w:body></w:document>`,
  });

function pdf(): Buffer {
  const drawing = `BT /F1 12 Tf 72 720 Td (${LINE}) Tj ET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>",
    `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
  ];
  let [body, offsets] = ["%PDF-1.4\n", "0000000000 65535 f \n"];
  for (const [index, object] of objects.entries()) {
    offsets += `${`${body.length}`.padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  return Buffer.from(
    `${body}xref\n0 ${size}\n${offsets}trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`,
  );
}

export const SAMPLE_DOCUMENTS: Record<string, () => Buffer> = {
  ".xlsx": workbook,
  ".docx": wordDocument,
  ".pdf": pdf,
};
