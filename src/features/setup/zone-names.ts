import { abbreviations, rawTimeZones, type RawTimeZone } from '@vvo/tzdb';
import { IANAZone } from 'luxon';
import { toKatakana } from 'wanakana';
import { memoize } from '../../engine/memoize.ts';
import { folded } from '../../sessions/seeds/seeds.ts';

/**
 * The best-known zone of each clock, which a list offers first. Beside each are names that neither
 * tzdb nor Intl gives: in a country of one zone, Intl names the country and not the city.
 */
const WELL_KNOWN: Record<string, string> = {
  'Asia/Seoul': 'Korea 서울 부산 인천 대구 한국 ソウル 釜山 プサン',
  'Asia/Tokyo': '도쿄 동경 오사카 東京 大阪 京都 トウキョウ オオサカ ニホン',
  'America/New_York': 'Washington Boston Miami',
  'America/Chicago': '',
  'America/Denver': '',
  'America/Los_Angeles': 'LA California Seattle 엘에이',
  'Europe/London': 'UK Britain England Scotland Wales 런던 ロンドン 英国',
  'Europe/Berlin': '베를린 ベルリン',
  'Europe/Paris': '파리 パリ',
  'Europe/Athens': '아테네 アテネ',
  'Europe/Moscow': '',
  'Asia/Shanghai': '베이징 북경 北京 ペキン',
  'Asia/Taipei': '타이베이 台北',
  'Asia/Bangkok': '방콕 バンコク',
  'Asia/Ho_Chi_Minh': 'Hanoi 하노이 호찌민 ハノイ ホーチミン',
  'Asia/Manila': '마닐라 マニラ',
  'Asia/Jakarta': '',
  'Asia/Kolkata': '델리 뉴델리 뭄바이 デリー ムンバイ',
  'Asia/Dubai': '두바이 ドバイ',
  'Australia/Sydney': '',
  'Pacific/Auckland': '',
  'America/Toronto': '',
  'America/Vancouver': '',
  'America/Mexico_City': '',
  'America/Sao_Paulo': '',
  'America/Panama': '',
};
const COUNTRIES: Partial<Record<string, string>> = {
  US: 'USA America アメリカ 米国',
  AU: '호주 豪州',
};

/** Without case, accents, spaces or a closing word for "time", and in one kana. */
export const plain = (text: string): string =>
  toKatakana(folded(text), { passRomaji: true })
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(
      /(?<=.)(\b(standard |daylight |summer )?time( ?zone)?|표준시|시간대?|標準時|時間)$/,
      '',
    )
    .replace(/[^\p{L}\p{N}/]/gu, '');

const fame = ({ name }: RawTimeZone): number =>
  name in WELL_KNOWN ? Object.keys(WELL_KNOWN).indexOf(name) : rawTimeZones.length;

const inEnglish = (zone: RawTimeZone): (string | undefined)[] => [
  zone.alternativeName,
  zone.abbreviation,
  zone.dstAbbreviation,
  abbreviations[zone.alternativeName],
  zone.countryName,
  zone.countryCode,
  ...zone.mainCities,
];

/** Asking Intl is slow, so it is asked only where it knows more than the country's name. */
function inIntl(language: string, zone: RawTimeZone): (string | undefined)[] {
  const shared = rawTimeZones.some((it) => it !== zone && it.countryCode === zone.countryCode);
  const styles = [
    ...(shared ? ['shortGeneric' as const] : []),
    ...(zone.name in WELL_KNOWN ? ['longGeneric' as const] : []),
  ];
  if (styles.length === 0 || !IANAZone.isValidZone(zone.name)) return [];
  return styles.map(
    (timeZoneName) =>
      new Intl.DateTimeFormat(language, { timeZone: zone.name, timeZoneName })
        .formatToParts()
        .find(({ type }) => type === 'timeZoneName')?.value,
  );
}

/** Every zone with what a language calls it, the best known first. */
export const namesIn = memoize((language: string): { zone: string; names: string[] }[] => {
  const countries = new Intl.DisplayNames(language, { type: 'region' });
  return rawTimeZones
    .toSorted((a, b) => fame(a) - fame(b))
    .map((zone) => ({
      zone: zone.name,
      names: [
        ...(language === 'en' ? inEnglish(zone) : inIntl(language, zone)),
        countries.of(zone.countryCode),
        ...`${WELL_KNOWN[zone.name] ?? ''} ${COUNTRIES[zone.countryCode] ?? ''}`.split(' '),
      ].flatMap((name) => (name ? plain(name) : [])),
    }));
});
