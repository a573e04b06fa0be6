const solution = (k, nums) => {
  console.log('seen');
  return nums.sort().slice(0, k);
};
