//===- recast.cpp - Build a navigation mesh for rough ground --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <Recast.h>

enum { Side = 16, Cells = 112, Triangles = 2 * Side * Side };
enum { AgentHeight = 10, AgentClimb = 4, AgentRadius = 1 }; // In cells.

static float Vertices[Side + 1][Side + 1][3];
static int Corners[Triangles * 3];

/// Bumpy ground, with peaks that are too steep to walk on.
static void makeGround() {
  int *Next = Corners;
  for (int Z = 0; Z <= Side; ++Z) {
    for (int X = 0; X <= Side; ++X) {
      float *Vertex = Vertices[Z][X];
      Vertex[0] = X;
      Vertex[1] = nextRandom() % 16 ? nextRandom() % 32 / 64.0f : 3;
      Vertex[2] = Z;
      if (X == Side || Z == Side)
        continue;
      static const int Offsets[] = {0, Side + 1, 1, 1, Side + 1, Side + 2};
      for (int Offset : Offsets)
        *Next++ = Z * (Side + 1) + X + Offset;
    }
  }
}

int main() {
  makeGround();
  const float *Points = Vertices[0][0];
  const int PointCount = (Side + 1) * (Side + 1);
  const float Low[] = {0, 0, 0}, High[] = {Side, 4, Side};
  static unsigned char Areas[Triangles];
  rcContext Context(false);

  rcHeightfield Solid;
  REQUIRE(rcCreateHeightfield(&Context, Solid, Cells, Cells, Low, High,
                              float(Side) / Cells, 0.1f));
  rcMarkWalkableTriangles(&Context, 50, Points, PointCount, Corners, Triangles,
                          Areas);
  REQUIRE(rcRasterizeTriangles(&Context, Points, PointCount, Corners, Areas,
                               Triangles, Solid));
  rcFilterLowHangingWalkableObstacles(&Context, AgentClimb, Solid);
  rcFilterLedgeSpans(&Context, AgentHeight, AgentClimb, Solid);
  rcFilterWalkableLowHeightSpans(&Context, AgentHeight, Solid);

  rcCompactHeightfield Open;
  REQUIRE(rcBuildCompactHeightfield(&Context, AgentHeight, AgentClimb, Solid,
                                    Open));
  REQUIRE(rcErodeWalkableArea(&Context, AgentRadius, Open));
  REQUIRE(rcBuildDistanceField(&Context, Open));
  REQUIRE(rcBuildRegions(&Context, Open, 0, 8, 20));

  rcContourSet Contours;
  REQUIRE(rcBuildContours(&Context, Open, 1.3f, 12, Contours));
  rcPolyMesh Mesh;
  REQUIRE(rcBuildPolyMesh(&Context, Contours, 6, Mesh));
  uint32_t Digest = 0;
  for (int I = 0; I < Mesh.nverts * 3; ++I)
    Digest = mix(Digest, Mesh.verts[I]);
  for (int I = 0; I < Mesh.npolys * Mesh.nvp * 2; ++I)
    Digest = mix(Digest, Mesh.polys[I]);
  printf("%d polygons\n", Mesh.npolys);
  printDigest(Digest);
  return 0;
}
