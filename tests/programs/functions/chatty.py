def solution(nums, k):
    print('seen', nums)
    nums.sort(key=str)
    return nums[:k]
