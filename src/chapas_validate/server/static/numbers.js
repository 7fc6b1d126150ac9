// Spells out the numbers that dictation writes in digits. A gender is guessed from the next word; the player can mend it.
const list = (words) => words.split(" ");
const joined = (parts, glue = " ") => parts.filter(Boolean).join(glue);
const split = (n, size) => [Math.floor(n / size), n % size];

const ES = {
  small: list("cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve"),
  tens: list("- - - treinta cuarenta cincuenta sesenta setenta ochenta noventa"),
  hundreds: list("- ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos"),
};
const EN = {
  small: list("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"),
  tens: list("- - twenty thirty forty fifty sixty seventy eighty ninety"),
};
const IT = {
  small: list("zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici sedici diciassette diciotto diciannove"),
  tens: list("- - venti trenta quaranta cinquanta sessanta settanta ottanta novanta"),
};
const PT = {
  small: list("zero um dois três quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezesseis dezessete dezoito dezenove"),
  tens: list("- - vinte trinta quarenta cinquenta sessenta setenta oitenta noventa"),
  hundreds: list("- cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos"),
};

const FEMININE = /(as?|dad(es)?|dades?|ci[oó]n(es)?|ção|ções)$|^(vez|veces|vezes|noches?|noites?|mujer(es)?|mulher(es)?|manos?|mãos?|fotos?|motos?|flor(es)?|calles?|tardes?)$/i;
const MASCULINE = /^(d[ií]as?|mapas?|planetas?|(proble|te|progra|siste|idio|poe|cli|dra|fantas)mas?)$/i;
const isFeminine = (word) => FEMININE.test(word) && !MASCULINE.test(word);

const clipped = (words) => words.replace(/veintiuno$/, "veintiún").replace(/uno$/, "un");

function spanish(n) {
  if (n < 30) return ES.small[n];
  if (n === 100) return "cien";
  const size = [1e6, 1000, 100, 10].find((each) => n >= each);
  const [many, rest] = split(n, size);
  const head = size === 10 ? ES.tens[many] : size === 100 ? ES.hundreds[many]
    : size === 1000 ? joined([many > 1 && clipped(spanish(many)), "mil"]) : `${clipped(spanish(many))} ${many > 1 ? "millones" : "millón"}`;
  return joined([head, rest && spanish(rest)], size === 10 ? " y " : " ");
}

function english(n) {
  if (n < 20) return EN.small[n];
  const size = [1e6, 1000, 100, 10].find((each) => n >= each);
  const [many, rest] = split(n, size);
  const head = size === 10 ? EN.tens[many] : `${english(many)} ${{ 100: "hundred", 1000: "thousand", 1000000: "million" }[size]}`;
  return joined([head, rest && english(rest)], size === 10 ? "-" : " ");
}

function englishOrYear(n) {
  const [century, year] = split(n, 100);
  return century >= 11 && century <= 20 && year >= 10 ? `${english(century)} ${english(year)}` : english(n);
}

function italian(n) {
  if (n < 20) return IT.small[n];
  const size = [1e6, 1000, 100, 10].find((each) => n >= each);
  const [many, rest] = split(n, size);
  const tail = rest ? italian(rest) : "";
  if (size === 1e6) return joined([many > 1 ? `${italian(many)} milioni` : "un milione", tail]);
  if (size === 1000) return (many > 1 ? `${italian(many)}mila` : "mille") + tail;
  const head = size === 10 ? IT.tens[many] : `${many > 1 ? IT.small[many] : ""}cento`;
  return ((size === 10 ? /^[uo]/ : /^ottant/).test(tail) ? head.slice(0, -1) : head) + tail;
}

function portuguese(n) {
  if (n < 20) return PT.small[n];
  if (n === 100) return "cem";
  const size = [1e6, 1000, 100, 10].find((each) => n >= each);
  const [many, rest] = split(n, size);
  const head = size === 10 ? PT.tens[many] : size === 100 ? PT.hundreds[many]
    : size === 1000 ? joined([many > 1 && portuguese(many), "mil"]) : `${portuguese(many)} ${many > 1 ? "milhões" : "milhão"}`;
  return joined([head, rest && portuguese(rest)], rest < 100 || rest % 100 === 0 ? " e " : " ");
}

const SPELLERS = {
  es: (n, next) => (!next ? spanish(n) : isFeminine(next) ? spanish(n).replace(/uno$/, "una").replace(/ientos(?!.* millones)/g, "ientas") : clipped(spanish(n))),
  en: englishOrYear,
  it: (n, next) => (n === 1 && next ? (isFeminine(next) ? "una" : /^(s[^aeiou]|z|gn|ps)/i.test(next) ? "uno" : "un") : italian(n).replace(/(\p{L})tre$/u, "$1tré")),
  pt: (n, next, tag) => {
    const words = tag === "pt-PT" ? portuguese(n).replace(/deze(?=ss|n)/g, "deza") : portuguese(n);
    return isFeminine(next) ? words.replace(/\bum$/, "uma").replace(/dois$/, "duas").replace(/entos(?!.* milhões)/g, "entas") : words;
  },
};

// Whole numbers that stand alone. U2, 3,14 and 10:30 are left as they are.
const NUMBER = /(^|[\s¡¿("«“])([1-9]\d{0,2}(?:[.,]\d{3}){1,2}|[1-9]\d{0,8}|0)(?=[.,;:!?)"»”]*$|[.,;:!?)"»”]+\s|\s+(\p{L}*))/gu;

export function spellNumbers(text, tag) {
  const base = tag.split("-")[0];
  if (!Object.hasOwn(SPELLERS, base)) return text;
  return text.replace(NUMBER, (_, before, digits, next = "") => before + SPELLERS[base](Number(digits.replace(/\D/g, "")), next, tag));
}
