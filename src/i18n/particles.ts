// A Korean particle has two forms, and the sound that ends the word before it picks one.

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
/** ㄹ, after which 으로 is 로 as it is after a vowel. */
const RIEUL = 8;

/** The last syllable of each digit and each letter as Koreans read it out. */
const DIGITS = '영일이삼사오육칠팔구';
const LETTERS = '이비시디이프지치이이이엘엠엔오피큐알스티유이유스이트';

/** Undefined for a word whose spelling does not tell, such as a name in Latin letters. */
function lastSyllable(word: string): string | undefined {
  const spoken = word.normalize('NFC').replace(/[^\p{L}\p{N}%]+$/u, '');
  const last = spoken.slice(-1);
  if (/[가-힣]/.test(last)) return last;
  if (last === '%') return '트';
  if (/\d/.test(last)) return DIGITS[Number(last)];
  // Only an abbreviation is spelt out.
  if (/\b[A-Z]{1,3}$/.test(spoken)) return LETTERS[last.charCodeAt(0) - 'A'.charCodeAt(0)];
  return undefined;
}

/** Fluent's `PARTICLE($name, "을", "를")`: the word, with the form that follows it. */
export function withParticle([word = '', afterConsonant = '', afterVowel = '']: string[]): string {
  const syllable = lastSyllable(word);
  if (!syllable) {
    return afterConsonant.endsWith(afterVowel)
      ? `${word}(${afterConsonant.slice(0, 1)})${afterVowel}`
      : `${word}${afterConsonant}(${afterVowel})`;
  }
  const final = (syllable.charCodeAt(0) - FIRST_SYLLABLE) % FINALS;
  const open = final === 0 || (final === RIEUL && afterConsonant.startsWith('으로'));
  return word + (open ? afterVowel : afterConsonant);
}
