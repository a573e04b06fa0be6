def solution(numbers, limit):
    return sum(it for it in numbers if it < limit)
