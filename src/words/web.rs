//! `serve`, and its page.

use super::Text;

phrases! {
    other_commands() "`banrye --help` lists the commands for the terminal." "터미널에서 쓰는 명령은 `banrye --help`로 볼 수 있습니다.";
    picture_link() "[picture]" "[그림]";
    under_other_rules() "(under changed rules)" "(조건을 바꿔서 채점)";
    no_reference() "a slow, obvious solution is all that is missing. Start one under the description, and finish it"
        "느려도 확실한 풀이 하나만 있으면 됩니다. 입력 명세 아래에서 풀이를 시작해 완성하세요";
    nothing_to_keep() "there is no description and no solution to keep" "저장할 입력 명세나 풀이가 없습니다";
    gives_tests(count) "Limits, tests and references for {count} problems." "문제 {count}개의 제한, 테스트, 정답 코드가 들어 있습니다.";
    gives_statements(count) "Statements and accepted programs for {count} problems." "문제 {count}개의 지문과 맞은 코드가 들어 있습니다.";
    gives_accepted(count) "Accepted programs for {count} problems." "문제 {count}개의 맞은 코드가 들어 있습니다.";
    serving() "banrye is at:" "banrye 주소:";
    keep_it_secret() "Whoever has this address can run code as you, so keep it to yourself." "이 주소를 아는 사람은 내 계정으로 코드를 실행할 수 있으니 다른 사람에게 알리지 마세요.";
    how_to_stop() "Ctrl-C stops." "끝내려면 Ctrl-C를 누르세요.";
    no_browser() "No browser could be opened. Open the address yourself." "브라우저를 열지 못했습니다. 주소를 직접 여세요.";
    other_origin() "Only banrye's own page on this machine may ask." "이 컴퓨터에서 연 banrye 페이지의 요청만 받습니다.";
    needs_token() "Open the whole address that `banrye serve` printed. It changes each time." "`banrye serve`가 출력한 주소 전체를 여세요. 주소는 실행할 때마다 바뀝니다.";
    not_in_folder(path) "`{path}` is no program or problem in the folder that `serve` was given" "`{path}`‹은› `serve`에 지정한 폴더 안의 코드나 문제가 아닙니다";
    no_submission(id) "there is no submission {id}" "{id}번 제출이 없습니다";
    too_many_jobs(count) "{count} jobs are running or waiting already; try again when one has ended" "이미 작업 {count}개가 실행 중이거나 기다리고 있습니다. 하나가 끝난 뒤에 다시 하세요";
    waiting() "Waiting for another job to end…" "다른 작업이 끝나기를 기다리는 중…";
    choose_language() "choose the program's language" "코드의 언어를 고르세요";
    no_source() "there is no code yet: type it, paste it, or drop a file" "코드가 비어 있습니다. 코드를 쓰거나 붙여 넣거나 파일을 끌어다 놓으세요";
}

/// `#` stands for a number or a name.
const LABELS: &[(&str, &str, &str)] = &[
    ("earlierDrafts", "Earlier drafts", "이전 초안"),
    (
        "draftIsLocal",
        "The draft could not be saved, so for now only this browser has it: #",
        "초안을 저장하지 못해 지금은 이 브라우저에만 있습니다: #",
    ),
    ("someoneElses", "someone else's: #", "다른 사람의 코드: #"),
    ("problems", "Problems", "문제"),
    ("own", "Your own problem", "직접 만든 문제"),
    ("history", "Submissions", "내 제출"),
    ("otherLanguage", "한국어", "English"),
    (
        "search",
        "Search by number or title",
        "문제 번호나 제목으로 검색",
    ),
    ("anyTier", "Any tier", "모든 티어"),
    ("anyTag", "Any tag", "모든 분류"),
    ("anyProgress", "Solved or not", "모든 문제"),
    ("solved", "Solved", "맞은 문제"),
    ("tried", "Tried, not solved", "시도했지만 맞지 못한 문제"),
    ("unsolved", "Not solved", "안 푼 문제"),
    ("bronze", "Bronze", "브론즈"),
    ("silver", "Silver", "실버"),
    ("gold", "Gold", "골드"),
    ("platinum", "Platinum", "플래티넘"),
    ("diamond", "Diamond", "다이아몬드"),
    ("ruby", "Ruby", "루비"),
    ("unrated", "Unrated", "티어 없음"),
    ("level", "Programmers", "프로그래머스"),
    ("d", "SWEA", "SWEA"),
    ("found", "Problems: #", "문제 #개"),
    ("solvedCount", "solved: #", "맞은 문제 #개"),
    ("showMore", "Show more", "더 보기"),
    ("recentFiles", "Your latest files", "최근에 저장한 파일"),
    ("showTags", "Show the tags", "알고리즘 분류 보기"),
    ("useAsInput", "Use as input", "입력으로 쓰기"),
    ("makingSample", "Making a sample…", "예제를 만드는 중…"),
    ("yourCode", "Your code", "소스 코드"),
    ("language", "Language", "언어"),
    ("file", "File", "파일"),
    ("typed", "Typed here", "직접 입력"),
    ("openFile", "Open a file", "파일 열기"),
    (
        "watching",
        "Judged again on every save. Edit it in your own editor.",
        "저장할 때마다 다시 채점합니다. 쓰던 편집기에서 고치세요.",
    ),
    (
        "placeholder",
        "Type or paste your code, or drop a file here",
        "코드를 쓰거나 붙여 넣거나, 파일을 여기에 끌어다 놓으세요",
    ),
    (
        "fileTooLarge",
        "This file is larger than 1 MB.",
        "파일이 1 MB를 넘습니다.",
    ),
    ("judge", "Judge", "채점"),
    ("run", "Run", "실행"),
    ("why", "Why is it wrong?", "틀린 곳 보기"),
    ("fix", "Look for a fix", "고칠 방법 찾기"),
    (
        "apply",
        "Put the fix in the editor",
        "고친 코드를 편집기에 넣기",
    ),
    ("explain", "See the right algorithm", "올바른 풀이 보기"),
    ("stop", "Stop", "중지"),
    (
        "realVerdict",
        "What did the judge say?",
        "실제 채점 결과는?",
    ),
    ("realWA", "Wrong Answer", "틀렸습니다"),
    ("realTLE", "Time Limit Exceeded", "시간 초과"),
    ("realMLE", "Memory Limit Exceeded", "메모리 초과"),
    ("realRE", "Runtime Error", "런타임 에러"),
    ("ownInput", "Your own input", "직접 넣는 입력"),
    ("description", "Input description", "입력 명세"),
    ("examples", "For example", "예시"),
    (
        "sampleInputs",
        "Inputs that it describes",
        "명세에 맞는 입력",
    ),
    (
        "reference",
        "A slow solution that is surely right",
        "느려도 확실히 맞는 풀이",
    ),
    (
        "asFunction",
        "Both are solution() functions, as on Programmers",
        "프로그래머스처럼 둘 다 solution() 함수입니다",
    ),
    (
        "noSubmissions",
        "Nothing has been judged yet.",
        "아직 채점한 코드가 없습니다.",
    ),
    ("when", "When", "제출한 시간"),
    ("problem", "Problem", "문제"),
    ("result", "Result", "결과"),
    ("time", "Time", "시간"),
    ("memory", "Memory", "메모리"),
    (
        "gone",
        "banrye does not answer. Start it again, and it opens a new page.",
        "banrye가 응답하지 않습니다. banrye를 다시 실행하면 새 페이지가 열립니다.",
    ),
    (
        "bare",
        "So far there are only the few built-in problems.",
        "아직은 내장 문제 몇 개만 있습니다.",
    ),
    (
        "editorKeys",
        "Ctrl+Enter judges · Ctrl+/ comments · Esc stops, and lets Tab leave the editor",
        "Ctrl+Enter 채점 · Ctrl+/ 주석 · Esc 중지(이어서 Tab을 누르면 편집기에서 나감)",
    ),
    (
        "ownAbout",
        "Paste the statement or describe the input, and give a solution that is surely right, however slow.",
        "지문을 붙여 넣거나 입력 형식을 적고, 느려도 확실히 맞는 풀이를 넣으세요.",
    ),
    ("study", "Study list", "문제집"),
    ("review", "Review", "오답 노트"),
    ("group", "Group", "스터디"),
    ("collections", "Collections", "문제 모음"),
    (
        "startWith",
        "Start with testcase.ac's public repository, which has tests for thousands of BOJ's problems. Its address is",
        "BOJ 문제 수천 개의 테스트가 들어 있는 testcase.ac의 공개 저장소부터 추가하세요. 주소는 다음과 같습니다.",
    ),
    (
        "addCollection",
        "Add a collection of problems",
        "문제 모음 추가하기",
    ),
    (
        "pasteInstead",
        "Paste its statement as a problem of your own",
        "지문을 붙여 넣어 직접 문제 만들기",
    ),
    (
        "nothingFound",
        "No problem here fits.",
        "조건에 맞는 문제가 없습니다.",
    ),
    (
        "givesTests",
        "testcase.ac's repository gives limits, tests and references, but no statements.",
        "testcase.ac 저장소에는 제한, 테스트, 정답 코드가 있고 지문은 없습니다.",
    ),
    (
        "givesStatements",
        "Someone's BaekjoonHub repository gives statements, tiers, tags and accepted programs.",
        "백준허브 저장소에는 지문, 티어, 알고리즘 분류, 맞은 코드가 있습니다.",
    ),
    (
        "givesHistory",
        "A boj-vault backup gives those, the samples, and your history if it is yours.",
        "boj-vault 백업에는 예제도 있고, 내 백업이라면 제출 기록도 가져옵니다.",
    ),
    (
        "folderOrAddress",
        "A folder on this computer, or a git address",
        "이 컴퓨터의 폴더 경로 또는 git 주소",
    ),
    (
        "onlyAccepted",
        "It is a plain folder of accepted programs, named by number",
        "문제 번호로 이름 붙인 맞은 코드만 모은 폴더입니다",
    ),
    (
        "myBackup",
        "It is my own boj-vault backup",
        "내 boj-vault 백업입니다",
    ),
    (
        "runsCode",
        "A collection's programs are compiled and run on this computer. Add only one that you trust.",
        "문제 모음에 든 코드는 이 컴퓨터에서 컴파일되고 실행됩니다. 믿을 수 있는 것만 추가하세요.",
    ),
    ("add", "Add", "추가"),
    ("update", "Update", "업데이트"),
    ("remove", "Remove", "제거"),
    ("reallyRemove", "Yes, remove it", "정말 제거"),
    ("collectionCount", "Collections: #", "문제 모음 #개"),
    ("anyReadiness", "Can be judged or not", "채점 가능 여부"),
    ("judgeable", "can be judged", "채점 가능"),
    ("samplesOnly", "samples only", "예제만 채점"),
    ("unjudgeable", "cannot be judged yet", "아직 채점 불가"),
    (
        "surveying",
        "seeing which can be judged…",
        "채점 가능 여부를 확인하는 중…",
    ),
    (
        "stale",
        "The code has changed since this result.",
        "이 결과가 나온 뒤에 코드가 바뀌었습니다.",
    ),
    ("goOn", "Go on for # s", "#초 더 찾기"),
    (
        "forAnotherProblem",
        "This code seems to be for another problem:",
        "다른 문제의 코드로 보입니다:",
    ),
    ("statement", "Statement", "지문"),
    (
        "pasteStatement",
        "Paste the statement with its samples, and the description is filled in",
        "예제를 포함해 지문을 붙여 넣으면 입력 명세를 채워 줍니다",
    ),
    (
        "startReference",
        "Start one that reads the input",
        "입력을 읽는 코드로 시작하기",
    ),
    (
        "giveParts",
        "Give it a description or a slow solution of your own",
        "입력 명세나 느린 풀이 직접 넣기",
    ),
    ("keepParts", "Keep for this problem", "이 문제에 저장"),
    ("forgetParts", "Drop what I kept", "저장한 것 지우기"),
    (
        "studyAbout",
        "A study list is any Markdown or text that names problems by their addresses, or by numbers such as #.",
        "문제의 주소나 # 같은 번호가 적힌 Markdown 또는 텍스트면 무엇이든 문제집이 됩니다.",
    ),
    (
        "pasteList",
        "Paste a list here, or open its file",
        "문제집을 붙여 넣거나 파일을 여세요",
    ),
    ("notInCollections", "in no collection", "문제 모음에 없음"),
    ("comesNext", "Next:", "다음에 풀 문제:"),
    ("allSolved", "All are solved.", "모두 풀었습니다."),
    ("tryAgain", "Try again", "다시 풀기"),
    ("solvedSince", "solved", "해결함"),
    ("stillUnsolved", "not solved yet", "아직 못 풂"),
    (
        "smallestKnown",
        "The smallest counterexample that was found",
        "찾은 반례 중 가장 작은 것",
    ),
    (
        "recurring",
        "Mistakes that keep coming back",
        "자주 하는 실수",
    ),
    (
        "noMistakes",
        "You have got nothing wrong yet.",
        "아직 틀린 문제가 없습니다.",
    ),
    ("folder", "Folder", "폴더"),
    ("judgeAll", "Judge them all", "모두 채점"),
    (
        "saveTable",
        "Save the table as one file, with the failing sources in it",
        "틀린 코드가 담긴 표를 파일 하나로 저장",
    ),
    (
        "groupAbout",
        "Each program is judged by the problem that its path names. Choose a cell that did not pass to see its counterexample.",
        "코드마다 경로에 적힌 번호의 문제로 채점합니다. 틀린 칸을 누르면 반례가 나옵니다.",
    ),
    (
        "groupNeedsFolder",
        "To judge a group's programs, start banrye in a terminal with their folder: banrye serve FOLDER",
        "스터디의 코드를 채점하려면 터미널에서 폴더를 지정해 실행하세요: banrye serve 폴더",
    ),
    (
        "unfinished",
        "This was stopped before it had a result.",
        "결과가 나오기 전에 멈췄습니다.",
    ),
    (
        "isADraft",
        "This description was drafted from the statement. Check it against the statement before you keep it, as your code is then judged on whatever it allows.",
        "지문에서 읽어 낸 입력 명세입니다. 저장하면 명세에 맞는 모든 입력으로 채점하니, 지문과 맞는지 먼저 확인하세요.",
    ),
    ("reopened", "Submission #", "#번 제출"),
];

pub(crate) fn labels() -> impl Iterator<Item = (&'static str, Text)> {
    LABELS
        .iter()
        .map(|&(name, en, ko)| (name, Text::new(en, ko)))
}
