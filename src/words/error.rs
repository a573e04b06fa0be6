//! Failures of reading and writing.

phrases! {
    within(place, reason) "{place}: {reason}" "{place}: {reason}";
    missing() "no such file or folder" "그런 파일이나 폴더가 없습니다";
    denied() "permission denied" "권한이 없습니다";
    full() "no space left on the disk" "디스크에 남은 공간이 없습니다";
    folder() "this is a folder, not a file" "파일이 아니라 폴더입니다";
    not_folder() "this is not a folder" "폴더가 아닙니다";
    bad_name() "this system does not allow such a name" "이 운영체제에서는 쓸 수 없는 이름입니다";
    stopped() "interrupted" "중단되었습니다";
}
