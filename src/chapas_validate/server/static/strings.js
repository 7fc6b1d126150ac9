// Everything the page says. The referee's own reasons come from the server, in the game's language.
const STRINGS = {
  es: {
    otherLanguage: "English", tryTitle: "Probá al árbitro",
    pitch: "Tres palabras con las iniciales de la Chapa, que formen una idea. Una lista no vale.",
    statement: "Tu frase", example: "Arnaldo encontró Catamarca", language: "Idioma", consignaOptional: "Consigna (opcional)",
    valid: "¡Vale!", invalid: "No vale", likelyValid: "Parece que vale: a votar", likelyInvalid: "Parece que no vale: a votar",
    linked: "Cumple por: {words}", tree: "Árbol: {arcs}", arc: "{word} depende de {head}", loose: "palabras sueltas",
    createTitle: "Armá una mesa", yourName: "Tu nombre", game: "Juego", pictures: "Figuras", variant: "Variante",
    picadaCount: "Cantidad de Chapas", picturesCount: "Cartas para ganar", create: "Crear mesa",
    joinTitle: "Te invitaron a una mesa", join: "Sentarme", qr: "Código QR para unirse", link: "Enlace de la mesa",
    copy: "Copiar", copied: "Enlace copiado.", start: "Empezar", rematch: "Revancha", restart: "Se fueron todos: empezar otra partida", players: "Jugadores", leave: "Dejar la mesa",
    loopback: "Este enlace solo sirve en esta máquina. Para jugar con teléfonos, iniciá con --host 0.0.0.0 y abrí la página por la dirección de red.",
    confirmLeave: "¿Dejar la mesa? No vas a poder volver a esta partida.",
    board: "Mesa", cards: "Cartas en juego", clock: "Tiempo restante", log: "Jugadas", say: "Tu jugada", send: "¡Va!",
    sayStatement: "Tres palabras…", sayAcarreo: "Seis palabras, dos Chapas…", sayWord: "Una palabra con {letter}…",
    pass: "Pasar", passed: "Pasar ({count})", challenge: "Desafiar", appeal: "Apelar", appealOf: "Apelar: {text}",
    round: "Ronda {round}", roundOf: "Ronda {round} de {rounds}", turn: "Turno {turn} · se gana con {cards}",
    consigna: "Consigna", noConsigna: "Tema libre", letter: "Letra", plate: "Chapa {letters}, {points} puntos", held: "en votación",
    voteOn: "¿Vale lo de {player}?", appealedBy: "Apeló {player}.", yes: "Vale", no: "No vale", waiting: "Votaron {cast} de {voters}.",
    you: "vos", away: "sin conexión", out: "afuera", watching: "mira", gone: "se fue", sitsOut: "no juega este turno",
    youWatch: "Entrás en la próxima partida.", youAreOut: "Quedaste afuera, pero seguís votando.", youSitOut: "No jugás este turno, pero votás.",
    challenged: "¡Desafío de {player}!", closing: "Última chance de apelar…",
    winner: "¡Ganó {names}!", winners: "¡Empataron {names}!", nobody: "No ganó nadie",
    preparing: "Preparando el idioma; la primera vez tarda un poco…", reconnecting: "Sin conexión. Reintentando…",
    replaced: "Abriste esta mesa en otra pestaña. Recargá para seguir acá.",
    error404: "Esa mesa no existe o ya venció.", error409: "Ese nombre ya está en uso, o la mesa está llena.",
    error429: "Hay demasiadas mesas abiertas.", noTables: "Este servidor no tiene mesas.", badChapa: "La Chapa lleva solo letras.",
    rate: "Más despacio.", illegal: "Esa jugada no se puede hacer ahora.", server: "El servidor no pudo hacerlo. Probá de nuevo.",
    cannotStart: "No se puede empezar con esta cantidad de jugadores.", badName: "Ese nombre no sirve: probá con otro.",
    classic: "Clásica", tanque_lleno: "Tanque lleno", acarreo: "Acarreo", picada: "Picada", tour: "Tour", sprint: "Sprint",
    classicRules: "Llevate cada Chapa con una frase de tres palabras que cumpla la Consigna. Gana quien suma más en tres rondas.",
    tanque_llenoRules: "Quien más suma en la ronda se queda con la Consigna. Gana quien junta tres. Hasta ocho jugadores.",
    acarreoRules: "Uní dos Chapas en una frase de seis palabras y llevate las dos.",
    picadaRules: "Una Chapa por vez, sin Consigna.", tourRules: "Una Chapa por vez, cada una con su Consigna.",
    sprintRules: "Hay una Chapa menos que jugadores: quien no se lleva ninguna queda afuera. Desde dos jugadores.",
    picturesRules: "Decí una palabra con la letra, que se relacione con alguna figura. Los demás votan. Si creés que nadie va a poder, desafiá.",
    no_match: "{player}: {text}", too_late: "{player} llegó tarde: {text}", chapas_taken: "{player} se lleva {letters} (+{points}): {text}",
    claim_refused: "No vale lo de {player}: {text}", vote_closed: "Votación: {yes} a favor, {no} en contra.", passed_event: "{player} pasa.",
    chapas_discarded: "Nadie se llevó {letters}.", round_started: "Ronda {round}: {cards}.", consigna_kept: "{player} se queda con «{consigna}».",
    player_out: "{player} queda afuera.", player_left: "{player} dejó la mesa.", challenge_called: "{player} desafía: ¡{seconds} segundos!",
    card_won: "{player} gana la carta: {word}", challenge_won: "{player} gana el desafío y la carta.", card_discarded: "Se descarta la carta.",
    turn_started: "Turno {turn}, letra {letter}: {cards}.",
  },
  en: {
    otherLanguage: "Español", tryTitle: "Try the referee",
    pitch: "Three words with the Chapa's initials that express an idea. A list does not count.",
    statement: "Your statement", example: "Arnold eats cake", language: "Language", consignaOptional: "Consigna (optional theme)",
    valid: "Valid!", invalid: "Not valid", likelyValid: "Probably valid: put it to a vote", likelyInvalid: "Probably not valid: put it to a vote",
    linked: "On theme through: {words}", tree: "Tree: {arcs}", arc: "{word} depends on {head}", loose: "loose words",
    createTitle: "Open a table", yourName: "Your name", game: "Game", pictures: "Pictures", variant: "Variant",
    picadaCount: "Number of Chapas", picturesCount: "Cards to win", create: "Open table",
    joinTitle: "You are invited to a table", join: "Take a seat", qr: "QR code to join", link: "The table's link",
    copy: "Copy", copied: "Link copied.", start: "Start", rematch: "Rematch", restart: "Everyone has gone: start a new game", players: "Players", leave: "Leave the table",
    loopback: "This link works on this machine only. To play on phones, start with --host 0.0.0.0 and open the page by its network address.",
    confirmLeave: "Leave the table? You cannot come back to this game.",
    board: "Table", cards: "Cards in play", clock: "Time left", log: "Moves", say: "Your move", send: "Go!",
    sayStatement: "Three words…", sayAcarreo: "Six words, two Chapas…", sayWord: "A word with {letter}…",
    pass: "Pass", passed: "Pass ({count})", challenge: "Challenge", appeal: "Appeal", appealOf: "Appeal: {text}",
    round: "Round {round}", roundOf: "Round {round} of {rounds}", turn: "Turn {turn} · first to {cards}",
    consigna: "Consigna", noConsigna: "Any theme", letter: "Letter", plate: "Chapa {letters}, {points} points", held: "being voted on",
    voteOn: "Does {player}'s claim stand?", appealedBy: "{player} appealed.", yes: "It stands", no: "It does not", waiting: "{cast} of {voters} have voted.",
    you: "you", away: "offline", out: "out", watching: "watching", gone: "left", sitsOut: "sits out",
    youWatch: "You join the next game.", youAreOut: "You are out, but you still vote.", youSitOut: "You sit out this turn, but you vote.",
    challenged: "{player} challenges!", closing: "Last chance to appeal…",
    winner: "{names} wins!", winners: "{names} share the win!", nobody: "Nobody wins",
    preparing: "Setting the language up; the first time takes a while…", reconnecting: "No connection. Trying again…",
    replaced: "You opened this table in another tab. Reload to go on here.",
    error404: "That table does not exist, or has expired.", error409: "That name is taken, or the table is full.",
    error429: "Too many tables are open.", noTables: "This server has no tables.", badChapa: "A Chapa has letters only.",
    rate: "Slow down.", illegal: "That move cannot be made now.", server: "The server could not do that. Try again.",
    cannotStart: "The game cannot start with this many players.", badName: "That name will not do: try another.",
    classic: "Classic", tanque_lleno: "Tanque lleno", acarreo: "Acarreo", picada: "Picada", tour: "Tour", sprint: "Sprint",
    classicRules: "Take each Chapa with a three-word statement that fulfils the Consigna. The highest score after three rounds wins.",
    tanque_llenoRules: "A round's top scorer keeps its Consigna. The first to hold three wins. Up to eight players.",
    acarreoRules: "Join two Chapas in a six-word statement, and take both.",
    picadaRules: "One Chapa at a time, with no Consigna.", tourRules: "One Chapa at a time, each with its own Consigna.",
    sprintRules: "There is one Chapa fewer than players: whoever takes none is out. Two players or more.",
    picturesRules: "Say a word with the letter that connects to a picture. The others vote. If you think nobody can, challenge.",
    no_match: "{player}: {text}", too_late: "{player} was too late: {text}", chapas_taken: "{player} takes {letters} (+{points}): {text}",
    claim_refused: "{player}'s claim does not stand: {text}", vote_closed: "Vote: {yes} for, {no} against.", passed_event: "{player} passes.",
    chapas_discarded: "Nobody took {letters}.", round_started: "Round {round}: {cards}.", consigna_kept: "{player} keeps “{consigna}”.",
    player_out: "{player} is out.", player_left: "{player} left the table.", challenge_called: "{player} challenges: {seconds} seconds!",
    card_won: "{player} wins the card: {word}", challenge_won: "{player} wins the challenge and the card.", card_discarded: "The card is discarded.",
    turn_started: "Turn {turn}, letter {letter}: {cards}.",
  },
};

// A browser may forbid storage; the page then works until it is reloaded.
export function recall(key) {
  try { return localStorage.getItem(key); } catch { return null; }
}

export function remember(key, value) {
  try { value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value); } catch { /* see above */ }
}

export let language = (recall("language") ?? navigator.language).startsWith("es") ? "es" : "en";

export function switchLanguage() {
  language = language === "es" ? "en" : "es";
  remember("language", language);
}

export const has = (key) => key in STRINGS[language];
export const say = (key, values = {}) => STRINGS[language][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
