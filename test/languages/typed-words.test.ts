import { afterDone, meaningOf } from '../../src/channels/mail/replies/reading/meaning.js';
import { ownWords } from '../../src/channels/mail/replies/reading/own-words.js';
import { readBoardFile } from '../../src/importing/index.js';
import { LANGUAGES, plainWordsIn } from '../../src/words/index.js';

function understood(text, language) {
  const words = ownWords({ text });
  const { command, saysRoll } = meaningOf(words, language);
  return afterDone(words, language) === null ? (saysRoll ? 'roll' : command) : 'done';
}

// prettier-ignore
const TYPED = {
  yes: ['Sí', 'si', '¡Claro que sí!', 'Hola, me apunto', 'हाँ', 'जी हां।', 'Haan ji', 'Iya, terima kasih', 'نعم', 'ايوه', 'السلام عليكم\nنَعَم، شكرًا'],
  no: ['No, gracias', 'Esta vez no', 'नहीं', 'nahi', 'Tidak', 'Maaf, nggak ikut', 'لا', 'لا، شكرا'],
  roll: ['Tirar', 'lanzar los dados', 'फेंको', 'pasa pheko', 'Lempar dadu', 'ارمي', 'إرمِ النرد'],
  done: ['Hecho', 'Termine', 'हो गया', 'ho gaya', 'Sudah', 'تم'],
  stop: ['Baja', 'बंद करो', 'band karo', 'Berhenti', 'توقف', 'الغاء الاشتراك'],
};

describe.each(Object.entries(TYPED))('%s', (meaning, texts) => {
  test.each(texts)('is what %j means, whoever writes it', (text) => {
    expect(LANGUAGES.map((language) => understood(text, language))).toEqual(LANGUAGES.map(() => meaning));
  });
});

test.each(LANGUAGES)('each word that a mail in %s asks for is understood', (language) => {
  const { t } = plainWordsIn(language);
  for (const word of ['yes', 'roll', 'done'])
    expect(understood(t(`reply-offer-${word}-word`), language)).toBe(word);
  const [, example] = /[“«"](.*)[”»"]/.exec(t('reply-offer-talk'));
  expect(meaningOf(example, language).talk).not.toBe('');
});

test.each([
  ['Ya', 'id', 'yes'],
  ['Ya', 'hi', 'yes'],
  ['Ya te digo algo', 'es', null],
  ['Yuk!', 'id', 'yes'],
  ['Yuk!', 'en', null],
  ['Hi Dale, away all week', 'en', null],
  ['Dale', 'es', 'yes'],
])('%j from a seat in %s means %s', (text, language, meaning) => {
  expect(understood(text, language)).toBe(meaning);
});

test.each([
  'تم الإرسال من iPhone الخاص بي',
  'أُرسلت من الـ iPhone',
  'मेरे iPhone से भेजा गया',
  'Enviado desde mi iPhone',
  'Dikirim dari iPhone saya',
])("%j is no word of the writer's", (signature) => {
  expect(ownWords({ text: `\n\n${signature}` })).toBe('');
  expect(ownWords({ text: `Roll! 🐍\n${signature}` })).toBe('Roll! 🐍');
});

describe('a sheet', () => {
  const read = (text) => readBoardFile(Buffer.from(text), {});
  const rows = '\n2,7 x 8,56,56|54,\n4,,,,14\n';

  test.each([
    'Casilla,Pregunta,Respuesta,Opciones,Va a',
    'CASILLA,pregunta,Solucion,Opciones,Lleva a',
    '"Casilla","Pregunta:","Respuesta (si hay)","Opciones","Va a"',
    'खाना,सवाल,जवाब,विकल्प,कहाँ जाए',
    'Kotak,Soal,Kunci jawaban,Pilihan,Tujuan',
    'الخانة,السؤال,الاجابة,الخيارات,تؤدي إلى',
  ])('headed %s reads as it does in English', (header) => {
    const english = read(`Cell,Question,Answer,Choices,Goes to${rows}`);
    expect(english).toMatchObject({ ok: true, input: { jumps: [{ from: 4, to: 14 }] } });
    expect(read(header + rows)).toEqual(english);
  });

  test.each([
    ['Tipo,Desde,Hasta\nescalera,4,14\nserpiente,17,7', 'Type,From,To\nladder,4,14\nsnake,17,7'],
    ['Jenis,Dari,Ke\nTangga,4,14\nUlar,17,7', 'Type,From,To\nladder,4,14\nsnake,17,7'],
    ['Soal,Pilihan A,Pilihan B,Jawaban\nUlar,x,y,B', 'Question,Option A,Option B,Answer\nUlar,x,y,B'],
  ])('%j reads as it does in English', (own, english) => {
    expect(read(own)).toMatchObject({ ok: true, input: read(english).input, warnings: [] });
  });
});
