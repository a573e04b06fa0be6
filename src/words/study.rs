//! Statements, lists, the record, and many programs at once.

phrases! {
    not_in_collections() "(in no collection)" "(문제 모음에 없음)";
    list_too_long(most) "the list names more than {most} problems" "문제집에 문제가 {most}개 넘게 있습니다";
    list_names_nothing() "the list names no problem. Write each by its address, or by its number at the start of a line or in a cell of a table"
        "문제집에서 문제를 찾지 못했습니다. 문제의 주소를 적거나, 줄의 맨 앞이나 표의 한 칸에 문제 번호를 적으세요";
    list_progress(solved, total) "Solved: {solved} of {total}." "{total}문제 중 {solved}문제를 맞았습니다.";
    comes_next(title) "Next is {title}:" "다음에 풀 문제는 {title}입니다:";
    about_files(files, note) "{files}: {note}" "{files}: {note}";
    group_title() "The group's verdicts" "스터디 채점 결과";
    table_written(file) "The table is in {file}, with each failure's counterexample and source." "표를 {file}에 저장했습니다. 틀린 코드의 반례와 소스 코드도 들어 있습니다.";
    downloading(percent) "Downloading: {percent}%" "내려받는 중: {percent}%";
    reading_problems(done, total) "Reading problems: {done} of {total}" "문제를 읽는 중: {done}/{total}";
    unknown_tier(text) "`{text}` is no tier; write one such as gold, g4, \"Silver II\", lv2 or d3" "`{text}`‹은› 없는 티어입니다. gold, g4, \"실버 2\", lv2, d3처럼 쓰세요";
    unknown_progress(text) "`{text}` is not one of solved, tried, new and unsolved" "`{text}`‹은› solved, tried, new, unsolved 중 하나가 아닙니다";
    no_topics() "Tiers and tags come from a BaekjoonHub repository, which `banrye library add` adds." "티어와 분류는 백준허브 저장소에서 가져옵니다. `banrye library add`로 추가하세요.";
    nothing_fits() "No problem fits." "조건에 맞는 문제가 없습니다.";
    no_statement() "No collection here has this problem's statement. A BaekjoonHub repository of someone who has solved it does: add one with `banrye library add`."
        "추가한 문제 모음에는 이 문제의 지문이 없습니다. 이 문제를 푼 사람의 백준허브 저장소를 `banrye library add`로 추가하면 볼 수 있습니다.";
    no_own_statement() "This problem has no statement. To give it one, put a statement.md in its folder." "지문이 없는 문제입니다. 문제 폴더에 statement.md를 두면 지문으로 보여 줍니다.";
    limits_unknown(seconds, megabytes) "Its limits are not known; {seconds} s and {megabytes} MB are assumed" "제한을 알 수 없어 {seconds}초, {megabytes} MB로 가정합니다";
    generated_input() "Sample input (generated, not the statement's)" "예제 입력(지문의 예제가 아니라 생성한 것)";
    generated_output() "Its answer, by the reference" "정답 코드의 출력";
    no_sample_made(reason) "There is no sample, and none could be generated: {reason}" "예제가 없고 생성하지도 못했습니다: {reason}";
    only_long_inputs() "the generator makes only long inputs" "생성기가 긴 입력만 만듭니다";
    gives_statements(count) "Problems that have a statement: {count}." "지문이 있는 문제는 {count}개입니다.";
    gives_references(count) "Problems that had no reference and now have one: {count}." "정답 코드가 없던 문제 {count}개에 정답 코드가 생깁니다.";

    record_unusable(reason) "the record cannot be used: {reason}" "채점 기록을 사용할 수 없습니다: {reason}";
    record_is_newer() "this record is from a newer banrye, and is left as it is" "더 새로운 banrye가 만든 채점 기록이라서 건드리지 않습니다";
    not_recorded(reason) "The verdict was not recorded: {reason}" "채점 결과를 기록하지 못했습니다: {reason}";

    too_many_programs(folder, most) "{folder} holds more than {most} programs; name a folder inside it" "{folder}에 코드가 {most}개 넘게 있습니다. 그 안의 폴더를 지정하세요";
    no_programs(folder) "there is no program in {folder}" "{folder}에 채점할 코드가 없습니다";
    one_program_only(flag) "{flag} is for one program at a time" "{flag} 옵션은 코드 하나를 채점할 때만 쓸 수 있습니다";
    judging_many(bar, done, total) "{bar} {done}/{total} programs" "{bar} 코드 {done}/{total}개";
    columns() "File|Problem|Verdict|Time|Memory|" "파일|문제|결과|시간|메모리|";
    not_judged() "Not judged" "채점 못 함";
    samples_alone() "samples only" "예제만 확인";
    below_the_limits() "not tried at the limits" "최대 크기는 확인 못 함";
    tally(accepted, wrong, unjudged) "Accepted: {accepted}. Wrong: {wrong}. Not judged: {unjudged}." "맞음 {accepted}개, 틀림 {wrong}개, 채점 못 함 {unjudged}개.";
    stopped_before(left) "Stopped, with {left} still to be judged." "{left}개를 채점하기 전에 멈췄습니다.";
    to_see_one() "To see why one is wrong:" "틀린 이유를 보려면:";
    no_history_in(name) "{name} has no submissions as boj-vault saves them, so it gives no history" "{name}에는 boj-vault 형식의 제출 기록이 없습니다";
    judged_by_boj(result) "BOJ's own verdict: {result}" "BOJ의 채점 결과: {result}";
    history_taken(count) "{count} submissions are now in your history." "제출 {count}개를 내 기록에 넣었습니다.";
    not_counted() "These verdicts do not count toward your progress. If the programs are yours, add --mine." "이 결과는 내 진행 상황에 반영하지 않습니다. 직접 쓴 코드라면 --mine을 붙이세요.";
}
