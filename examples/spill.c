// The function that docs/allocator-tour.md follows through the allocator.

void report(int);

int total(const int *item, const int *end, int limit, int bias) {
  int sum = 0;
  do {
    sum += *item;
    if (sum > limit)
      report(sum);
  } while (++item != end);
  return sum + bias;
}
