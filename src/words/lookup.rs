//! Finding the problem that the user means.

phrases! {
    unknown_problem(name) "there is no problem `{name}`. Thousands of BOJ's problems are in testcase.ac's public repository, https://github.com/testcase-ac/testcase-ac, which is the collection to start with. `banrye library add` takes that address, `banrye list` shows the problems at hand, and --ref with --spec serves any other"
        "문제 `{name}`‹을› 찾을 수 없습니다. BOJ 문제 수천 개가 들어 있는 testcase.ac의 공개 저장소(https://github.com/testcase-ac/testcase-ac)부터 문제 모음으로 추가하세요. `banrye library add` 뒤에 그 주소를 적으면 되고, 있는 문제는 `banrye list`로 보며, 그 밖의 문제에는 --ref와 --spec을 쓰세요";
    not_in_library(id, library) "the collection `{library}` has no problem {id}" "문제 모음 `{library}`에는 문제 {id}‹이› 없습니다";
    candidate(handle, title) "  {handle}  {title}" "  {handle}  {title}";
    ambiguous_problem(name, count, some) "`{name}` matches {count} problems; name one:\n{some}" "`{name}`에 맞는 문제가 {count}개입니다. 하나를 고르세요:\n{some}";
    other_site(path, site) "{path} looks like a program for {site}, whose numbers are not BOJ's. Name the problem before it if it is BOJ's; or give --ref with --spec; or make a problem from its samples with `banrye import`"
        "{path}‹은› {site}의 문제를 푼 코드로 보이는데, 그곳의 문제 번호는 BOJ와 다릅니다. BOJ 문제가 맞다면 앞에 문제 번호를 적고, 아니라면 --ref와 --spec을 지정하거나 `banrye import`로 예제를 가져오세요";
    needs_reference() "a problem made of flags needs a program that tells right from wrong: one that is surely right with --ref, or else --checker or --interactor"
        "옵션만으로 문제를 만들려면 맞고 틀림을 가릴 코드가 필요합니다. 확실히 맞는 코드를 --ref로 지정하거나, --checker 또는 --interactor를 쓰세요";
    which_problem(path) "cannot tell which problem {path} is for; name the problem before it, or give --ref with --spec or --gen"
        "{path}‹이› 어느 문제의 코드인지 알 수 없습니다. 앞에 문제 번호를 적거나, --ref와 함께 --spec이나 --gen을 지정하세요";
    several_numbers(path, some) "{path} may be for any of these problems; name one before it:\n{some}" "{path}‹이› 다음 중 어느 문제의 코드인지 알 수 없습니다. 앞에 문제 번호를 적으세요:\n{some}";
    only_other_sites(name, some) "there is no problem `{name}` of BOJ's here. If you mean one of these, name it in full:\n{some}"
        "BOJ의 문제 `{name}`‹은› 찾을 수 없습니다. 다음 문제를 찾는다면 전체 이름을 적으세요:\n{some}";
}
