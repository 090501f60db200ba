//===- box2d.cpp - Drop boxes and balls into a bin ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <box2d/box2d.h>
#include <string.h>

enum { Bodies = 60, Columns = 10, Steps = 85 };

static void addBin(b2World &World) {
  const b2Vec2 Corners[] = {{-1, 20}, {13, 20}, {12, 0}, {0, 0}};
  b2BodyDef Definition;
  b2ChainShape Walls;
  Walls.CreateLoop(Corners, 4);
  World.CreateBody(&Definition)->CreateFixture(&Walls, 0);
}

static void addBody(b2World &World, int Number) {
  int Row = Number / Columns, Column = Number % Columns;
  b2BodyDef Definition;
  Definition.type = b2_dynamicBody;
  Definition.position.Set(1 + Column * 1.1f, 1 + Row * 1.5f);
  Definition.linearVelocity.x = nextRandom() % 64 / 8.0f - 4;
  // The sine of any angle but zero would depend on libm's last bit.
  Definition.fixedRotation = true;
  b2Body *Body = World.CreateBody(&Definition);
  if (Number % 3) {
    b2PolygonShape Box;
    Box.SetAsBox(0.4f, 0.3f);
    Body->CreateFixture(&Box, 1);
  } else {
    b2CircleShape Ball;
    Ball.m_radius = 0.4f;
    Body->CreateFixture(&Ball, 1);
  }
}

static uint32_t bitsOf(float Number) {
  uint32_t Bits;
  memcpy(&Bits, &Number, sizeof Bits);
  return Bits;
}

int main() {
  b2World World(b2Vec2(0, -10));
  addBin(World);
  for (int Number = 0; Number < Bodies; ++Number)
    addBody(World, Number);
  for (int Step = 0; Step < Steps; ++Step)
    World.Step(1.0f / 60, /*velocityIterations=*/4, /*positionIterations=*/2);
  uint32_t Digest = 0;
  for (const b2Body *Body = World.GetBodyList(); Body; Body = Body->GetNext()) {
    const b2Vec2 &Position = Body->GetPosition();
    Digest = mix(mix(Digest, bitsOf(Position.x)), bitsOf(Position.y));
  }
  printf("%d contacts\n", World.GetContactCount());
  printDigest(Digest);
  return 0;
}
