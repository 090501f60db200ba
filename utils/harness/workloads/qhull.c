//===- qhull.c - Find convex hulls, with and without coplanar points ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <qhull_ra.h>

enum { MaxCoordinates = 4096 };

static void findHull(int Dimensions, int Count, int Range, char *Command) {
  static coordT Points[MaxCoordinates];
  static qhT State;
  qhT *qh = &State; // Qhull's macros need this name, and the next three.
  facetT *facet;
  vertexT *vertex, **vertexp;
  REQUIRE(Dimensions * Count <= MaxCoordinates);
  for (int I = 0; I < Dimensions * Count; ++I)
    Points[I] = nextRandom() % Range;
  qh_zero(qh, stderr);
  REQUIRE(qh_new_qhull(qh, Dimensions, Count, Points, False, Command, NULL,
                       stderr) == 0);
  uint32_t Digest = 0;
  FORALLfacets {
    FOREACHvertex_(facet->vertices) {
      Digest = mix(Digest, qh_pointid(qh, vertex->point));
    }
  }
  printf("%d facets\n", qh->num_facets);
  printDigest(Digest);
  qh_freeqhull(qh, qh_ALL);
}

int main(void) {
  findHull(2, 600, 65536, "qhull d Qbb"); // A Delaunay triangulation.
  findHull(4, 150, 65536, "qhull");
  // On a coarse grid, facets must be merged.
  findHull(3, 120, 6, "qhull d Qbb Qz Qt");
  return 0;
}
