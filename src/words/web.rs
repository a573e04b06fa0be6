//! `serve`, and its page.

use super::Text;

phrases! {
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
const LABELS: [(&str, &str, &str); 70] = [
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
        "gone",
        "banrye does not answer. Start `banrye serve` again, and open the address that it prints.",
        "banrye가 응답하지 않습니다. `banrye serve`를 다시 실행하고 새 주소를 여세요.",
    ),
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
    (
        "bare",
        "These are the built-in problems. `banrye library add` adds thousands more, with their statements.",
        "내장 문제만 있습니다. `banrye library add`로 문제 모음과 지문을 추가할 수 있습니다.",
    ),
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
        "editorKeys",
        "Ctrl+Enter judges · Ctrl+Shift+Enter finds · Esc stops, and lets Tab leave the editor",
        "Ctrl+Enter 채점 · Ctrl+Shift+Enter 반례 찾기 · Esc 중지(이어서 Tab을 누르면 편집기에서 나감)",
    ),
    (
        "fileTooLarge",
        "This file is larger than 1 MB.",
        "파일이 1 MB를 넘습니다.",
    ),
    ("judge", "Judge", "채점"),
    ("run", "Run", "실행"),
    ("find", "Find a counterexample", "반례 찾기"),
    ("why", "Why is it wrong?", "틀린 곳 보기"),
    ("fix", "Look for a fix", "고칠 방법 찾기"),
    (
        "apply",
        "Put the fix in the editor",
        "고친 코드를 편집기에 넣기",
    ),
    ("explain", "See the right algorithm", "올바른 풀이 보기"),
    ("stop", "Stop", "중지"),
    ("seconds", "# s", "#초"),
    ("searchTime", "How long to search", "반례를 찾을 시간"),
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
    (
        "ownAbout",
        "Give a solution that is surely right, however slow, and describe the input.",
        "느려도 확실히 맞는 풀이를 넣고 입력 형식을 적으세요.",
    ),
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
    ("reopened", "Submission #", "#번 제출"),
];

pub(crate) fn labels() -> impl Iterator<Item = (&'static str, Text)> {
    LABELS
        .into_iter()
        .map(|(name, en, ko)| (name, Text::new(en, ko)))
}
