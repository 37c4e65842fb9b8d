//! The words that the reader knows, a table for each language. They only help: a list in any other
//! language is read by the lines that repeat in it.

use super::class::*;

type Language = &'static [(Class, &'static str)];

pub(super) const LANGUAGES: &[Language] = &[
    ENGLISH_WORDS,
    PROGRAMS,
    FRENCH,
    SPANISH,
    PORTUGUESE,
    ITALIAN,
    GERMAN,
    DUTCH,
    NORDIC,
    POLISH,
    RUSSIAN,
    OTHERS,
];

const SMALL_SIZE: Class = valued(SIZE, 2);
const MEDIUM_SIZE: Class = valued(SIZE, MEDIUM);
const LARGE_SIZE: Class = valued(SIZE, 2 * MEDIUM);

const ENGLISH_WORDS: Language = &[
    (FROM, "from off frompeg fromrod"),
    (TO, "to onto into towards toward topeg torod"),
    (ON, "on upon"),
    (DISK, "disk disc ring plate piece diskid disksize disknumber"),
    (DISKS, "disks discs rings plates pieces subtower substack height them ones everything"),
    (UNKNOWN | SEVERAL, "rest others remainder both these those pair group lot subtree"),
    (PEG, "peg rod pole pillar post needle pin column stick spindle position"),
    (TOWER, "tower stack pile"),
    (STEP, "step turn no nr num number index idx id"),
    (
        MOVE,
        "move moved moving mv take put place pick shift shifted transfer transferred carry bring \
         carrying lift slide push send drop relocate",
    ),
    (MOVES, "moves steps"),
    (POSITION, "state board configuration config pegs rods towers stacks heights"),
    (EMPTY, "empty none nil null undefined nan"),
    (WIDTH, "size width diameter radius weight length cm mm inch"),
    (valued(SIZE, 0), "bottom nth remaining last"),
    (valued(SIZE, 1), "tiny tiniest smallest littlest"),
    (SMALL_SIZE, "small smaller little"),
    (MEDIUM_SIZE, "medium"),
    (LARGE_SIZE, "large larger big bigger"),
    (valued(SIZE, LARGEST), "huge largest biggest"),
    (SOURCE, "source src start starting initial origin original begin beg beginning"),
    (
        SPARE,
        "spare auxiliary auxilary auxillary auxilliary aux helper help helping temp temporary tmp \
         buffer intermediate inter via extra other work storage transit",
    ),
    (TARGET, "target destination dest dst des goal end ending final finish tgt sink"),
    (LEFT, "left leftmost"),
    (MIDDLE, "middle center centre central mid"),
    (RIGHT, "right rightmost"),
    (CLOCKWISE, "clockwise cw forward forwards rightward rightwards"),
    (ANTICLOCKWISE, "counterclockwise anticlockwise ccw backward backwards leftward leftwards"),
    (valued(COUNT, 1), "one first"),
    (valued(COUNT, 2), "two second ii"),
    (valued(COUNT, 3), "three third iii"),
    (valued(COUNT, 4), "four fourth iv"),
    (valued(COUNT, 5), "five fifth"),
    (valued(COUNT, 6), "six sixth"),
    (valued(COUNT, 7), "seven seventh"),
    (valued(COUNT, 8), "eight eighth"),
    (valued(COUNT, 9), "nine ninth"),
    (valued(COUNT, 10), "ten tenth"),
    (FILLER, "the top topmost upper of it over up please we st nd rd th sized goes with tl dr"),
    (FILLER | THEN, "then next now finally lastly"),
    (FILLER | AGAIN, "again back"),
    (UNKNOWN | AGAIN, "repeat reverse returns"),
    (AND, "and through"),
    (OR, "or"),
    (USING, "using"),
    (
        ENGLISH,
        "are that this total has have requires required there which you all \
         many how time times seconds ms count minimum optimal puzzle ok holds rests lies sits still me my",
    ),
    (
        ENGLISH | MODAL,
        "will can could should yet free ready only each every always because since when until instead cycle cycles cycling",
    ),
    (ENGLISH | MODAL | IF, "if had but"),
    (ENGLISH | IS, "is was"),
    (ENGLISH | NEGATION, "not cannot never unable impossible"),
    (REDO, "undo replace swap exchange twice thrice viceversa"),
    (UNKNOWN | THOUGHT, "think thinking thought thoughts reasoning scratchpad analysis"),
    (
        UNKNOWN | COLOUR,
        "red orange yellow green blue purple violet indigo pink brown black white grey gray cyan magenta gold silver",
    ),
    (GOAL, "solving solved finished completed aim objective task subgoal calling recursing"),
    (EXAMPLE, "example eg instance means meaning represents notice recall remember"),
    (EXAMPLE | RECAP, "format notation"),
    (EXAMPLE | WOULD, "suppose"),
    (INTENT, "want need needs must later eventually"),
    (WOULD, "would"),
    (
        REVIEW,
        "verify verifying verification checking explanation aside expected reference textbook comparison why",
    ),
    (REVIEW | RECAP, "summary recap"),
    (TITLE, "solution result output test case run sequence list assistant"),
    (
        RETRY | TITLE,
        "attempt draft retry restart redo correct corrected correction fixed revised rather validated",
    ),
    (RETRY, "oops"),
    (PHASE, "phase part stage"),
    (ANSWER, "answer"),
    (UNKNOWN | OFFERED, "legal valid available possible allowed"),
    (ABOVE, "above"),
    (PROMPT, "enter input"),
    (OMITTED, "etc omitted truncated"),
    (MORE, "continuing continued continues skipped repeats"),
];

const PROGRAMS: Language = &[
    (CODE, "def return print printf println puts console assert elif function append yield"),
    (CALL, "hanoi toh solve"),
    (CODE | CALL, "cout"),
    (FROM_AFTER, "pop"),
];

const FRENCH: Language = &[
    (FOREIGN_FROM, "de du depuis"),
    (FOREIGN_TO, "vers sur au"),
    (DISK, "disque anneau"),
    (DISKS, "disques anneaux"),
    (PEG, "tour tige piquet"),
    (STEP, "étape coup"),
    (MOVE, "déplacer déplacez déplace"),
    (WIDTH, "taille largeur diamètre"),
    (SMALL_SIZE, "petit"),
    (MEDIUM_SIZE, "moyen"),
    (LARGE_SIZE, "grand"),
    (FILLER, "puis ensuite le la"),
    (FILLER | AGAIN, "retour"),
    (AND, "et"),
    (SOURCE, "départ origine"),
    (SPARE, "auxiliaire intermédiaire"),
    (TARGET, "arrivée"),
    (LEFT, "gauche"),
    (MIDDLE, "milieu"),
    (RIGHT, "droite"),
    (GOAL, "résolution objectif"),
    (ANSWER, "réponse"),
    (PROMPT, "entrez nombre combien"),
];

const SPANISH: Language = &[
    (FOREIGN_FROM, "del desde"),
    (FOREIGN_TO, "hacia hasta al"),
    (DISK, "disco anillo"),
    (DISKS, "discos"),
    (PEG, "torre poste varilla"),
    (STEP, "paso"),
    (MOVE, "mover mueve mueva"),
    (WIDTH, "tamaño"),
    (SMALL_SIZE, "pequeño"),
    (MEDIUM_SIZE, "mediano"),
    (LARGE_SIZE, "grande"),
    (FILLER, "luego el"),
    (SOURCE, "origen inicial"),
    (SPARE, "auxiliar"),
    (TARGET, "destino"),
    (LEFT, "izquierda"),
    (MIDDLE, "centro medio"),
    (RIGHT, "derecha"),
    (GOAL, "solución objetivo"),
    (ANSWER, "respuesta"),
    (PROMPT, "ingrese introduce cuántos"),
];

const PORTUGUESE: Language = &[
    (FOREIGN_TO, "para"),
    (PEG, "pino haste"),
    (MOVE, "mova"),
    (SMALL_SIZE, "pequeno"),
    (MEDIUM_SIZE, "médio"),
    (SOURCE, "origem"),
    (GOAL, "solução"),
    (ANSWER, "resposta"),
    (PROMPT, "digite"),
];

const ITALIAN: Language = &[
    (FOREIGN_FROM, "da dal dalla"),
    (FOREIGN_TO, "alla sul sulla"),
    (DISKS, "dischi"),
    (PEG, "piolo asta"),
    (STEP, "passo mossa"),
    (MOVE, "sposta muovi"),
    (SMALL_SIZE, "piccolo"),
    (SPARE, "ausiliario"),
    (TARGET, "destinazione"),
    (LEFT, "sinistra"),
    (RIGHT, "destra"),
    (GOAL, "soluzione"),
    (ANSWER, "risposta"),
    (PROMPT, "inserisci"),
];

const GERMAN: Language = &[
    (FOREIGN_FROM, "von vom"),
    (FOREIGN_TO, "nach auf zu zum"),
    (DISK, "scheibe"),
    (DISKS, "scheiben"),
    (PEG, "stab turm stapel"),
    (STEP, "schritt"),
    (MOVE, "zug bewege lege verschiebe"),
    (WIDTH, "größe breite"),
    (SMALL_SIZE, "kleine kleinste"),
    (MEDIUM_SIZE, "mittlere"),
    (LARGE_SIZE, "große größte"),
    (FILLER, "dann"),
    (FILLER | AGAIN, "zurück"),
    (AND, "und"),
    (SOURCE, "quelle"),
    (SPARE, "hilf ablage"),
    (TARGET, "ziel"),
    (LEFT, "links"),
    (MIDDLE, "mitte"),
    (RIGHT, "rechts"),
    (GOAL, "lösung"),
    (ANSWER, "antwort"),
    (PROMPT, "anzahl"),
];

const DUTCH: Language =
    &[(FOREIGN_FROM, "van"), (FOREIGN_TO, "naar"), (DISK, "schijf"), (DISKS, "schijven")];

const NORDIC: Language =
    &[(FOREIGN_FROM, "från fra"), (FOREIGN_TO, "till til"), (DISK, "skiva skive")];

const POLISH: Language = &[(DISK, "krążek"), (DISKS, "krążki krążków"), (PROMPT, "podaj")];

const RUSSIAN: Language = &[
    (FOREIGN_FROM, "из от со откуда"),
    (FOREIGN_TO, "на куда"),
    (DISK, "диск кольцо"),
    (DISKS, "диски дисков"),
    (PEG, "стержень стержня башня"),
    (STEP, "шаг ход"),
    (LEFT, "левый левого"),
    (MIDDLE, "средний среднего"),
    (RIGHT, "правый правого"),
    (ANSWER, "ответ"),
    (PROMPT, "введите"),
];

const OTHERS: Language = &[
    (FOREIGN_FROM, "从 dari"),
    (FOREIGN_TO, "到 ke"),
    (DISK, "cakram đĩa 盘子 圆盘 円盤 원판"),
    (PROMPT, "nhập masukkan"),
    (LEFT, "左"),
    (MIDDLE, "中"),
    (RIGHT, "右"),
];

/// For scripts that put no space between words.
pub(super) const WITHIN_WORDS: Language = &[
    (FINAL_ANSWER, "最终答案"),
    (PROMPT, "输入"),
    (PROMPT, "入力"),
    (PROMPT, "입력"),
    (FROM_AFTER, "から"),
    (FROM_AFTER, "에서"),
];

/// Words that mean something else together. Commas part them.
pub(super) const PHRASES: Language = &[
    (TO, "it on"),
    (MOVE, "set it down,lay it down"),
    (DISKS, "disk count,disk_count"),
    (POSITION, "stack size,stack_size"),
    (UNKNOWN, "com.example,org.example,action input,tool input"),
    (FILLER | THEN, "don't forget,don’t forget,do not forget"),
    (FOREIGN_FROM, "dall'"),
    (FOREIGN_TO, "all',sull'"),
    (SOURCE, "from_rod,from_peg,from_pole,from_tower"),
    (TARGET, "to_rod,to_peg,to_pole,to_tower"),
    (ANTICLOCKWISE, "counter clockwise,counter-clockwise,anti-clockwise"),
    (
        ENGLISH | NEGATION,
        "can't,don't,won't,mustn't,shouldn't,couldn't,didn't,isn't,can’t,don’t,won’t",
    ),
    (ENGLISH | NEGATION, "give up,crossed out,we skip"),
    (MEDIUM_SIZE, "middle-sized,mid-sized"),
    (ENGLISH | STEP, "that move,this move,the last move,each move,every move"),
    (ENGLISH | STEP | THEN, "the next move"),
    (ENGLISH | IS, "is correct,are correct"),
    (ENGLISH, "twice as,nothing is wrong,stays put,stay put"),
    (
        REDO,
        "two times,three times,second time,leave it out,repeat the last move,repeat that move,take back,vice versa",
    ),
    (RETRY | STEP, "ignore step,ignore move,ignore the above,ignore the output"),
    (FILLER | THEN, "after that,followed by,last of all"),
    (INTENT, "so that,in order to,have to,has to"),
    (
        EXAMPLE | MOVES,
        "allowed moves are,the possible moves are,the only legal moves,legal first moves",
    ),
    (EXAMPLE, "note that,the form,such as,something like,move like,moves like"),
    (
        REVIEW,
        "earlier draft,first draft,first attempt,old version,scratch work,double-check,double check,to check,me check,quick check,sanity check",
    ),
    (
        RETRY,
        "try again,start again,starting again,starting over,start over,begin again,second try,third try,another try,from scratch,scratch that,is wrong,was wrong,\
         made a mistake,me redo,not quite,not right,doesn't work",
    ),
    (REVIEW | RECAP, "in short"),
    (RETRY | TITLE, "after verification,after checking,double-checked"),
    (RETRY | TITLE, "version is correct,one is correct,below is correct,below are correct"),
    (
        FINAL_ANSWER,
        "final answer,final_answer,respuesta final,resposta final,réponse finale,risposta finale,final solution,\
         final response,final move list",
    ),
    (PROMPT, "how many,number of,número de"),
    (OMITTED, "and so on,and so forth"),
];
