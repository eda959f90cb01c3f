import type {PdfFile} from '../../../io/pdf/pdf-file.ts';
import {serve} from '../../../io/worker.ts';
import {makeSheets, type Sheets} from './sheets.ts';

serve<Sheets, PdfFile>(makeSheets);
