function solution(k, nums) {
  nums.sort((a, b) => a - b);
  const kept = [];
  for (let at = 1; at < k; at++)
    kept.push(nums[at]);
  return kept;
}
