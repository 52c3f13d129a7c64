// Writes the types that the web page calls the API with. The tool's own command would also lint the spec by redocly.yaml.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import openapiTS, { astToString } from 'openapi-typescript';

const spec = JSON.parse(readFileSync('docs/openapi.json', 'utf8'));
mkdirSync('src/web/generated', { recursive: true });
writeFileSync(
  'src/web/generated/api.d.ts',
  astToString(await openapiTS(spec, { defaultNonNullable: false })),
);
