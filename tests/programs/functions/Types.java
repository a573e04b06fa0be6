import java.util.*;
class Solution {
  static int[] calls = {0};
  public Object[] solution(long k, int nums[]) {
    System.out.print("seen");
    return Arrays.stream(nums).boxed().sorted(Comparator.comparing(String::valueOf)).limit(k + calls[0]++).toArray();
  }
}
