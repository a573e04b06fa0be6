//! Drafting a description from a statement.

phrases! {
    quoting(reason, sentence) "{reason}: “{sentence}”" "{reason}: “{sentence}”";
    unused() "This sentence could not be used" "이 문장은 반영하지 못했습니다";
    contradicted() "A sample contradicts this sentence as it was read, so it is left out" "읽어 낸 조건이 예제와 맞지 않아 이 문장은 뺐습니다";
    guessed(name) "The values of {name} are a guess" "{name}의 범위는 추측한 것입니다";
    lost_power() "A power such as 10^9 may have been copied as 109" "10^9 같은 거듭제곱이 109로 복사된 것일 수 있습니다";
    unsure_layout() "The samples can be read in more than one way" "예제를 읽는 방법이 하나로 정해지지 않습니다";
    no_sample() "With no sample, the layout of the lines is a guess" "예제가 없어 줄의 구성은 추측한 것입니다";
    lacks_blank_lines() "The input has blank lines that the draft may lack" "입력에 있는 빈 줄이 명세에는 빠졌을 수 있습니다";
    unsatisfied() "No input was found that keeps all of these rules" "이 조건을 모두 만족하는 입력을 찾지 못했습니다";
    too_long(bytes) "the statement is longer than {bytes} bytes" "지문이 {bytes}바이트를 넘습니다";
    too_deep(name) "{name} is a list of more than two levels, which a description cannot give" "{name}‹은› 3차원 이상의 배열이라 입력 명세로 나타낼 수 없습니다";
    no_input_section() "the statement has no section headed 입력 or Input, and no table of calls. It begins" "지문에 '입력' 절도, 입출력 예 표도 없습니다. 지문의 첫 문장";
    no_fit() "the samples fit no reading of this sentence" "이 문장을 어떻게 읽어도 예제와 맞지 않습니다";
    no_layout() "without a sample, this sentence does not show how the input is laid out" "예제 없이 이 문장만으로는 입력의 구성을 알 수 없습니다";
    no_statement(id) "problem {id} has no statement here; give one with --statement" "문제 {id}의 지문이 없습니다. --statement로 지정하세요";
    listed(doubt) "  - {doubt}" "  - {doubt}";
    draft_is_used(spec) "Its inputs follow this description, which was drafted from the statement:\n{spec}" "지문에서 읽어 낸 아래 입력 명세로 입력을 만들었습니다.\n{spec}";
    draft_has_doubts(spec, doubts, command) "Its inputs follow this description, which was drafted from the statement:\n{spec}\nIt has doubts, so a failure counts only where two authors' accepted programs agree on an answer other than 0 or -1:\n{doubts}\nIf it is right, keep it: {command}"
        "지문에서 읽어 낸 아래 입력 명세로 입력을 만들었습니다.\n{spec}\n확실하지 않은 점이 있어, 서로 다른 두 사람의 맞은 코드가 0이나 -1이 아닌 같은 답을 내는 입력에서만 틀렸다고 판정합니다.\n{doubts}\n명세가 맞다면 저장하세요: {command}";
    draft_misses_a_rule(spec, doubts, command) "Its inputs follow this description, which was drafted from the statement:\n{spec}\nIt may miss a rule of the statement, so no failure on them counts:\n{doubts}\nIf it is right, keep it: {command}"
        "지문에서 읽어 낸 아래 입력 명세로 입력을 만들었습니다.\n{spec}\n지문의 조건을 놓쳤을 수 있어, 이 입력으로는 틀렸다고 판정하지 않습니다.\n{doubts}\n명세가 맞다면 저장하세요: {command}";
    crashes_on_every_draft(count, fault) "an accepted program crashes on all {count} inputs that were tried from the description that was drafted from the statement, so that is likely wrong; see it with `describe`, and give a right one with --spec: {fault}"
        "지문에서 읽어 낸 입력 명세로 만든 입력 {count}개 모두에서 맞은 코드가 비정상 종료했습니다. 명세가 틀렸을 가능성이 크니 `describe`로 확인하고 --spec으로 올바른 명세를 지정하세요: {fault}";
    crashes_on_some_drafts() "The reference crashes on some of the draft's inputs, so those were left out. Either the statement forbids them, or the reference has a mistake."
        "지문에서 읽어 낸 명세의 일부 입력에서 정답 코드가 비정상 종료해, 그 입력은 뺐습니다. 문제의 조건에 맞지 않는 입력이거나 정답 코드에 오류가 있습니다.";
    hangs_on_some_drafts() "The reference does not finish within the limits on some of the draft's inputs, so not all of them were tried. The statement may forbid those."
        "지문에서 읽어 낸 명세의 일부 입력에서 정답 코드가 제한 안에 끝나지 않아, 만든 입력을 모두 확인하지는 못했습니다. 문제의 조건에 맞지 않는 입력일 수 있습니다.";
    draft_is_of_no_use(reason) "The description that was drafted from the statement is not used: {reason}" "지문에서 읽어 낸 입력 명세는 쓰지 않았습니다: {reason}";
    doubts() "Doubts" "확실하지 않은 점";
    no_doubt() "It reads every sample, and has no doubt." "모든 예제와 맞고, 확실하지 않은 점도 없습니다.";
    has_tolerance(error) "A real in the output may be off by {error}." "출력하는 실수에는 {error}까지 오차가 허용됩니다.";
    has_several_answers() "Several outputs may be right, so it needs a checker." "정답이 여러 개일 수 있어 체커가 필요합니다.";
    has_promise(most) "The answer is promised to be at most {most}." "정답은 {most} 이하임이 보장됩니다.";
    to_keep() "Keep it for this problem:" "이 문제의 입력 명세로 저장하려면:";
    kept(id) "Kept for problem {id}." "문제 {id}에 저장했습니다.";
    forgotten(id) "All that was kept for problem {id} is dropped." "문제 {id}에 저장해 둔 것을 모두 지웠습니다.";
    nothing_was_kept(id) "Nothing was kept for problem {id}." "문제 {id}에는 저장해 둔 것이 없습니다.";
    nothing_to_keep() "--keep needs a part to keep, such as --spec or --ref" "--keep과 함께 --spec이나 --ref처럼 저장할 것을 지정하세요";
    kept_parts_replace() "What you kept takes the place of the problem's own tests or limits, so a pass does not count as solving it."
        "저장해 둔 것이 문제에 딸린 테스트나 제한을 대신하므로, 통과해도 맞은 문제로 치지 않습니다.";
    kept_parts_are_used(parts, command) "It uses what you kept for this problem ({parts}). To drop that: {command}" "이 문제에 저장해 둔 것({parts})을 썼습니다. 지우려면: {command}";
    only_a_reference_is_missing(command) "This problem has inputs but no answers, so a slow, obvious solution is all that is missing. Start one with `{command}`, and give it with --ref slow.py --keep."
        "이 문제는 입력은 만들 수 있지만 정답이 없습니다. 느려도 확실한 풀이 하나만 있으면 됩니다. `{command}`로 시작한 뒤 --ref slow.py --keep으로 지정하세요.";
    nothing_to_start_from(id) "problem {id} has no description and no statement to draft one from" "문제 {id}에는 입력 명세도, 명세를 읽어 낼 지문도 없습니다";
    print_the_answer() "Try every possibility here, however slowly, and print the answer." "느려도 좋으니 가능한 경우를 모두 확인해서 답을 출력하세요.";
    return_the_answer() "Try every possibility here, however slowly, and return the answer." "느려도 좋으니 가능한 경우를 모두 확인해서 답을 return 하세요.";
    starter_written(file) "{file} reads the input. Add the rest of a slow solution." "{file}에 입력을 읽는 코드를 적었습니다. 느린 풀이의 나머지를 채우세요.";
    file_exists(file) "{file} exists already, and is left as it is" "{file}‹이› 이미 있어서 그대로 두었습니다";
}
