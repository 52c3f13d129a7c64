import { newScratchFolder } from './scratch.js';
import { templates } from './templates.js';

export default async function setUp() {
  process.env.TEST_TEMPLATES = await templates();
  process.env.TEST_FOLDER = newScratchFolder();
}
