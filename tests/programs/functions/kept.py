def solution(k, nums):
    nums.sort()
    kept = []
    for at in range(1, k):
        kept.append(nums[at])
    return kept
