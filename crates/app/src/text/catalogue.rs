//! Every message. Its words are in `languages/*.ftl`.

use std::{fmt, io, ops::RangeInclusive, time::Duration};

use chrono::{NaiveDate, NaiveDateTime};
use hanoi_game::{
    Fewest,
    code::{Call, Function, Language, Obstacle, Value, Work},
    explain::{Aim, Algorithm, Contrast, Reason, Waypoint},
    files::{export::MOST_MOVES_AS_TEXT, list::MOST_MOVES},
    puzzles::{Challenge, ChallengeId, End, Legend, Line, Question, WrongAnswer},
};
use hanoi_notation::{
    CodeError, ShareCode,
    read::{self, Note},
};
use hanoi_puzzle::{Disk, Error, Illegal, Move, Peg, Position, Puzzle, Rules};

use super::{
    Locale, advice,
    arguments::{self, as_variables, say},
    decimal::rounded,
    faults, lessons, lists, notes,
    numbers::{number, short_number},
    program, puzzles,
    times::{self, clock},
};
use crate::{Speed, input::Key};

/// `PegIsEmpty(peg: Peg);` is `peg-is-empty` in a catalogue, with the variable `$peg`. After `=>`
/// stands what makes the words instead.
macro_rules! messages {
    ($($name:ident $(($($field:ident: $type:ty),+))? $(=> $words:expr)?;)*) => {
        /// Something that the game says. As text, it is in the language that is spoken.
        #[derive(Clone, PartialEq)]
        #[expect(missing_docs, reason = "their words are in `languages/en.ftl`")]
        pub enum Message {
            $($name $(($($type),+))?,)*
        }

        impl fmt::Display for Message {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&match self {
                    $(Message::$name $(($($field),+))? => {
                        messages!(@words $name [$($($field)+)?] $($words)?)
                    })*
                })
            }
        }
    };
    (@words $name:ident [$($field:ident)*]) => {
        arguments::named(stringify!($name), &[$((stringify!($field), $field)),*])
    };
    (@words $name:ident [$($field:ident)*] $words:expr) => { $words };
}

as_variables! {
    Message, Box<Message>: |it| Text(it.to_string());
}

messages! {
    // Pieces.
    Sentences(all: Vec<Message>) => lists::sentences(all);
    Facts(all: Vec<Message>) => lists::joined(all, " · ");
    Either(all: Vec<Message>) => lists::either(all);
    Number(count: u128) => number(*count);
    Rounded(count: u128, digits: u32) => short_number(*count, *digits);
    Moves(moves: u128);
    DiskCount(disks: u8);
    PegCount(pegs: u8);
    Clock(time: Duration) => clock(*time);
    Span(time: Duration) => times::span(*time);
    When(time: NaiveDateTime) => times::date_and_time(*time);
    Keys(keys: Vec<Key>) => lists::joined(keys, " ");
    PegName(peg: Peg) => peg.to_string();
    Stars(won: u8) => say!("stars", won, most = Challenge::MOST_STARS);
    Title(disks: u8, moves: u128, is_solved: bool);
    Name;

    // Puzzles.
    Kind(puzzle: Puzzle) => puzzles::kind(puzzle);
    InFull(puzzle: Puzzle) => puzzles::in_full(puzzle);
    ChallengeName(id: ChallengeId) => puzzles::challenge(*id);
    Step(number: usize);
    Day(date: NaiveDate);
    RulesName(rules: Rules);
    WhereDisksMove(rules: Rules);

    // The toolbar.
    Game;
    Challenges;
    Disks;
    More;
    Fewer;
    MoreDisks;
    FewerDisks;
    OtherCount(count: u8) => format!("{count}…");
    Undo;
    Redo;
    Restart;
    Hint;
    ShowMe;
    Explain;
    Help;
    Quit;
    CountsAsHelp;
    NotSaving;

    // The board.
    MovesMade(moves: u128, is_helped: bool);
    FewestName(fewest: Fewest) => say!("fewest-name", is_proven = fewest.is_proven);
    Left(is_proven: bool);
    Time;
    Goal;
    GoalPeg;
    GoalIs(pegs: Vec<Message>) => say!("goal-is", pegs = lists::joined(pegs, ". "));
    PegHolds(peg: Peg, disks: Vec<Disk>) => say!("peg-holds", peg, count = disks.len(), list = lists::listed(disks));
    PegIsEmpty(peg: Peg);
    PegIsHidden(peg: Peg);
    Folded(disks: u8);
    NeedsRoom(columns: u16, rows: u16);

    // The line under the board, and what is spoken.
    MoveTheTower(peg: Peg);
    BuildTheTower(peg: Peg);
    MatchTheGoal;
    TheRule;
    DragOrTap;
    DragOrClick;
    Holding(disk: Disk, peg: Peg);
    BackOn(disk: Disk, peg: Peg);
    Moved(step: Move);
    Refused(reason: Illegal) => say!("refused", reason = faults::illegal(reason));
    Undone(moves: u128);
    Redone(moves: u128);
    Restarted;
    After(moves: u128);
    Paused(moves: u128);
    PausedSearch;
    UndoBringsItBack;
    Playing;
    YourTurn;
    NewGame(title: Box<Message>);
    NumberedMove(count: u128, step: Move);
    Because(step: Move, reason: Reason, is_to_goal: bool, is_shortest: bool) => advice::because(*step, reason, *is_to_goal, *is_shortest);
    Next;
    WrongPeg(peg: Peg, goal: Peg);
    NothingToMove;
    DisksAreHidden;
    WatchingAgain;
    SearchingForHelp(percent: u8);
    Searching(positions: u64, moves: u128);
    NoHelp(error: Error) => say!("no-help", why = faults::too_large(error));
    TooLargeToWatch(error: Error) => say!("too-large-to-watch", why = faults::too_large(error));
    ExplainIsHelp;
    NowHelped;
    WonAlready;
    PlayingAlready;
    Kept;
    KeyBringsItBack(key: Key);
    NotKept;
    BroughtBack;
    NoLongerThere;
    NoOtherGame;

    // Hints and the coach.
    PresentGoal(waypoint: Waypoint) => advice::present_goal(*waypoint);
    WhyThisPeg(step: Move, why: Contrast) => advice::contrast(*step, why);
    NextToLand;
    HintsWinNoStars;
    HintSaysWhy;
    HintShowsMove;
    Coach;
    WhatTheCoachDoes;
    CoachIsHelp;
    WasADetour(count: u128);
    GoBack;
    PlayOn;
    BelongsOn(step: Move);
    JustMoved(disk: Disk);
    KeepOff(step: Move, chain: Vec<Move>) => say!("keep-off", step, need = advice::need(chain, step.to));
    MustMakeWay(step: Move, chain: Vec<Move>) => say!("must-make-way", step, need = advice::need(chain, step.from));
    IsFreeToGoHome(disk: Disk);

    // The course.
    Learn;
    LearnTheMethod;
    WhatTheCourseIs;
    LessonOf(place: usize);
    NumberedLesson(place: usize, title: Line) => format!("{place}. {}", lessons::line(*title));
    LessonLine(line: Line) => lessons::line(*line);
    WrongAnswer(wrong: WrongAnswer) => lessons::wrong_answer(*wrong);
    Clue(question: Question) => lessons::clue(*question);
    Learnt;
    StartLesson(place: usize);
    Skip;
    Leave;
    GoOn;
    NextLesson;
    TrySeven;
    BackToYourGame;
    BackToLesson(place: usize);
    BeginLesson(place: usize);
    RightAnswer;
    KeepGoing;
    WrongStart(went: Peg, disks: u8, goes: Peg);
    WentWrongWayRound(count: u128);
    MovedOutOfTurn(count: u128, disk: Disk);
    RhythmIsBroken;
    RestartForTheShortWay;
    UndoTheSlip(count: u128);
    BackOnTrack;
    OrByTheLargest;
    MovesAndBest(moves: u128, best: u128);
    TheRound(pegs: [Peg; 3]) => say!("the-round", first = pegs[0], second = pegs[1], third = pegs[2]);
    DragItThere(step: Move);
    DragThePieceTo(peg: Peg);
    TapAPeg;
    ClickAPeg;
    PressToGoOn;
    TryAllTheSame(from: Peg, to: Peg);
    TakeThePiece;
    PieceGoesOnTop;
    WatchItUnfold;
    DiskOnesTurn;
    WrongWayRound;
    GoesOnRound(step: Move);
    LookAtTheOthers(one: Peg, other: Peg);
    OnlyOtherMove(step: Move);

    // The win.
    Perfect;
    Solved;
    SolvedWithHelp;
    SolvedButGoesOn;
    Compared(moves: u128, fewest: Option<Fewest>) => puzzles::compared(*moves, *fewest);
    Took(time: Duration);
    FirstRecord(is_blind: bool, time: Duration);
    Faster(time: Duration, by: Duration);
    Slower(time: Duration, by: Duration);
    Level(time: Duration);
    NewBestOfBoth(is_blind: bool);
    NewFewestMoves(is_blind: bool);
    NewBestTime(is_blind: bool);
    WinNotKept;
    BorrowedSetsNoRecord;
    OnlyFirstFinish;
    StarsNeedNoHelp;
    ForTwoStars(moves: u128);
    ForThreeStars(moves: u128);
    NextChallenge;
    OneMoreDisk;
    Again;
    WatchAgain;
    Watch;

    // The timeline.
    Timeline;
    OutOf(at: u128, last: u128);
    StepBack;
    StepForward;
    Play;
    Pause;
    MyTurn;
    Speed;
    SpeedIs(speed: Speed) => say!("speed-is", pace = times::pace(*speed));
    Pace(speed: Speed) => times::pace(*speed);
    ShortPace(speed: Speed) => times::short_pace(*speed);
    GoSlower;
    GoFaster;
    DetourMark;
    IllegalMark;

    // Explain.
    Recursion;
    Map;
    Review;
    CloseExplain;
    ExplainClosed;
    GoalRow(disks: RangeInclusive<u8>, aim: Aim) => advice::goal(disks, *aim);
    Done(goal: Box<Message>);
    UnderWay(goal: Box<Message>);
    Current(goal: Box<Message>);
    Waiting(goal: Box<Message>);
    Line(algorithm: Algorithm, line: usize) => advice::algorithm_line(*algorithm, *line);
    NowOn(line: Box<Message>);
    SearchHasNoGoals;
    FoundBySearch(moves: u128);
    SearchingAll(percent: u8);
    NoDistances(error: Error) => say!("no-distances", why = faults::too_large(error));
    FindsItsWayBy;
    Best;
    DepthFirst;
    BreadthFirst;
    Visited(positions: u128, moves: u128) => say!("visited", positions = short_number(*positions, 9), count = short_number(*moves, 9));
    MapOf(positions: u128) => say!("map-of", positions = short_number(*positions, 7));
    MapKey(positions: u128, hides_next: bool) => say!("map-key", positions = short_number(*positions, 7), hides_next);
    AllOn(peg: Peg);
    ZoomIn;
    ZoomOut;
    WholeMap;
    CloseUp;
    PlayTheWayHere;
    DistanceAxis;
    MovesAxis;
    FromTheGoal(left: u128, moves: u128);
    MovesLeft(is_proven: bool);
    MovesOver(fewest: Fewest) => say!("moves-over", is_proven = fewest.is_proven);
    TimeToFirstMove;
    LongestPause;
    RefusedMoves;
    WhatADetourIs;
    NoDetours;
    LookingForDetours;
    Mistakes(count: usize);
    FirstMistakes(count: usize);
    NumberedMoves(first: u128, last: u128, what: Box<Message>);
    BuiltTheTowerOn(peg: Peg);
    BuiltDisksOn(largest: Disk, peg: Peg);
    BuiltInTheWay(largest: Disk, peg: Peg, next: Disk);
    WentInACircle;
    DetoursInARow(count: u128);
    GoesFirst(disks: u8, step: Move);
    Cost(moves: u128);
    Better(step: Move);
    HereYouMoved(step: Move);
    SolvedAlready;
    BackBeforeMove(count: u128);
    RetryFirstDetour;

    // Programs.
    Code;
    ChooseCode;
    WhatCodeDoes;
    InWordsOnly;
    PlainWords;
    LanguageName(language: Language) => language.name().into();
    ProgramIn(language: Language) => say!("program-in", language = language.name());
    OnLine(number: usize, text: &'static str);
    LineNumber(number: usize);
    Back;
    NextStep;
    Over;
    Out;
    WithKey(name: Box<Message>, key: Key) => format!("{name} ({key})");
    LineBack;
    NextLine;
    StepOver;
    StepOut;
    WhatBackDoes;
    WhatNextStepDoes;
    WhatOverDoes;
    WhatOutDoes;
    HideInShort;
    HideNext;
    NextIs(is_hidden: bool);
    WhatComesFirst;
    ProgramDoes(work: Work, hides_next: bool) => program::work(*work, *hides_next);
    ProgramStopped(obstacle: Obstacle) => program::obstacle(*obstacle);
    RunWith(disks: u8);
    RunFromTheStart;
    BackToProgram;
    TurnPage;
    ShowText;
    ShowCalls;
    ShowGraph;
    Frames;
    NoCall;
    Frame(function: Function, arguments: Vec<Message>) => format!("{}({})", function.name(), lists::joined(arguments, ", "));
    VariableName(name: String) => name.clone();
    Variable(name: String, value: Box<Message>) => format!("{name}={value}");
    Value(value: Value) => program::value(*value);
    TreeOfCalls;
    PartOfTheTree;
    Call(call: Call) => program::call(*call);
    CallInShort(call: Call) => format!("{} {}→{}", call.disks, call.from, call.to);

    // Menus and dialogs.
    Opens(what: Box<Message>) => format!("{what}…");
    Close;
    Dismiss;
    PleaseNote;
    On;
    Off;
    NewPuzzle;
    EarlierGames;
    Records;
    SaveAndShare;
    TheLegend;
    Settings;
    HowToPlay;
    NumberOfDisks;
    NumberOfPegs;
    FewerPegs;
    OneMorePeg;
    CanBeDoneIn(moves: u128);
    Start;
    TheStart;
    Shuffle;
    ShuffleThe(end: End);
    LettersOf(end: End);
    TowerOn(end: End, peg: Peg);
    Scattered;
    LargestFirst(position: Position);
    NotLetters;
    LetterCount(typed: u8, disks: u8);
    PegIsMissing(peg: Peg) => say!("peg-is-missing", peg, pegs = peg.index() + 1);
    StartIsGoal;
    HowToPlace;
    PlayThisPuzzle;
    StarRule;
    Ladder(won: usize, most: usize);
    EarlierDailies;
    UseHelp;
    HelpCosts(has_stars: bool);
    TakeTheHelp;
    KeepPlaying;
    NoEarlierGames;
    Unfinished;
    FinishedLately(kept: usize);
    Discard(title: Box<Message>);
    Discarded;
    DeleteDiscards;
    KeepAfterAll(title: Box<Message>);
    ShowMore;
    NoRecords;
    PlayIt;
    GamesWithoutHelp;
    Blind(title: Box<Message>);
    TimesSolved(times: usize);
    FewestMoves;
    BestTime;
    Attempts(count: usize);
    LastAttempts(count: usize);

    // The legend.
    Story;
    WorldHasEnded;
    WorldEndsIn(seconds: u64) => say!("world-ends-in", span = times::long_span(*seconds));
    WorldEndsInAges(seconds: u64, ages: f64) => say!("world-ends-in-ages", span = times::long_span(*seconds), ages = rounded(*ages));
    AllTheMoves;
    Move;
    Now;
    Go;
    NotAMoveNumber => say!("not-a-move-number", most = Legend::MOVES);
    NextOfMany(step: Move, moves: u64);
    NoMoveLeft;
    WhenLargeDisksMove;
    DiskName(disk: Disk);
    In(seconds: u64) => say!("in", span = times::long_span(*seconds));
    NeverAgain;

    // Settings and keys.
    Colours;
    AsTheSystem;
    Light;
    Dark;
    Language;
    SystemLanguage;
    LocaleName(locale: Locale) => locale.name().into();
    LanguageIsLoading(locale: Locale) => say!("language-is-loading", name = locale.name());
    LanguageNotLoaded(locale: Locale) => say!("language-not-loaded", name = locale.name());
    UnknownLanguage(tag: String) => say!("unknown-language", tag, known = lists::listed(&Locale::ALL.map(Locale::tag)));
    ReduceMotion;
    Blindfold;
    WhatTheBlindfoldDoes;
    Mute;
    SoundIs(is_on: bool);
    TextSize;
    Percent(percent: u16);
    Smaller;
    Larger;
    KeysTitle;
    TwoKeyMoves;
    OneKeyMoves;
    ChangeKeys;
    NoKey;
    PressAKey;
    CannotBind(key: Key);
    KeyIsNow(what: Box<Message>, keys: Box<Message>);
    KeyTakenFrom(what: Box<Message>);
    TouchPeg(peg: Peg);
    FromTo(from: Peg, to: Peg);
    TheMenu;
    LiftOrDrop;
    ChooseAnyPeg;
    PutTheDiskBack;
    PauseOrPlay;
    BringBackLast;
    OtherReading;
    LeapAlong;
    FileKeys;
    ZoomKeys;
    WhatHelpDoes;

    // Files, lists and links.
    Save;
    Open;
    Export;
    Paste;
    CopyTheMoves;
    CopyShareCode;
    CopyALink;
    ShareCodeIs(code: ShareCode);
    CopiedMoves(moves: u128);
    CopiedCode(code: ShareCode);
    CopiedLink;
    CopyRefused;
    TooManyToCopy(moves: u128) => say!("too-many-to-copy", moves, most = MOST_MOVES_AS_TEXT);
    WhatToPaste;
    CodeOrList;
    Load;
    OpenWhat;
    FilesEnding(extension: &'static str);
    DialogIsOpen;
    FilePath;
    WhereFilesGo(folder: String);
    FileIsThere;
    ReplaceIt;
    SavedAs(name: String);
    Opened;
    CannotOpen(name: String, why: Box<Message>);
    CannotPaste(why: Box<Message>);
    CannotWrite(name: String, why: Box<Message>);
    BadLink(fault: CodeError) => say!("bad-link", why = faults::code(fault));
    BadCode(fault: CodeError) => faults::code(fault);
    SystemFault(kind: io::ErrorKind) => faults::system(*kind);
    OtherFault(cause: String) => cause.clone();
    FileIsTooLarge;
    GameIsTooLong;
    FromNewerVersion;
    Damaged;
    NothingToOpen;
    NotText;
    IsAnExport;
    ListIsTooLong => say!("list-is-too-long", moves = MOST_MOVES);
    Garbled(line: u64, text: String);
    ReaderNote(note: Note) => say!("reader-note", note = notes::note(note));
    OtherListsSkipped(line: u64);
    UnclearList;
    ListRead(moves: u128, puzzle: Puzzle);
    IllegalMove(place: u128, line: Option<u64>, rule: read::Reason) => say!("illegal-move", place, line, rule = faults::reason(rule));
    // A save holds its list's illegal move in words.
    StoredFault(words: String) => words.clone();
    FirstMistake(place: u128, step: Move);
    EndsOnWrongPeg;
    StopsShort;
    ReadAs(puzzle: Puzzle);

    // Pictures.
    ExportPicture;
    BoardPicture;
    MapPicture;
    CallsPicture;
    MovesPicture;
    PicturesWouldHelp;
    GoalIsAt(goal: Position);
    OneDisk(disk: Disk);
    DisksFromTo(smallest: Disk, largest: Disk);
    MoveOfAll(place: u128, all: u128, step: Move);
    SolvedIn(moves: u128);
    PositionCount(positions: u128);
    CallCount(count: u128);
    LeavesTheRecursion(place: u128, step: Move);
    MapNeedsThreePegs;
    MapIsTooLarge(most: u8);
    NoCallsToDraw;
    TooManyToDraw(moves: u128, most: u128);
    NoMovesToDraw;

    // Storage.
    Path(path: String) => path.clone();
    DataFolder;
    NoDataFolder;
    NotAPlainFile;
    CannotKeep(place: Box<Message>, why: Box<Message>);
    LastSaveIsKept;
    BrowserStorage;
    InBrowserStorage(name: String);
    SiteDataIsBlocked;
    CannotList(place: Box<Message>, why: Box<Message>);
    SetAside(place: Box<Message>, ending: String);
    LeftAlone(place: Box<Message>, why: Box<Message>);

    // Backups.
    Backup;
    SaveABackup;
    Restore;
    WhatABackupIs;
    BrowsersForget;
    BackupAdded(what: Box<Message>);
    BackupHasNothingNew;
    BackupAddedNothing;
    FinishCount(count: usize);
    LessonCount(count: usize);
    GameCount(count: usize);
    YourSettings;
    GamesAreInEarlier;
    NoRoomForFinished(count: usize, most: usize);
    UnreadableInBackup(count: usize);
    GamesNotStored(why: Box<Message>);
    CannotStoreBackup(place: Box<Message>, why: Box<Message>);
    BackupIsTooLarge;
    BackupHasTooMuch(most: usize);

    // The page, where the game is not.
    CoverLoading;
    CoverStalled;
    CoverNotLoaded;
    HowToUseTheCanvas;
    NoWebGl;
    Stopped;
    GraphicsLost;
}
