//===- Evaluate.h - What a described operation computes ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_EVALUATE_H
#define R0_EVALUATE_H

#include "r0/Description.h"
#include "llvm/Support/MathExtras.h"

namespace r0 {

/// Any node but a leaf or an access. It is defined for every input.
inline uint32_t compute(Node Kind, uint32_t X, uint32_t Y, uint32_t Z) {
  // Widened, so that nothing overflows.
  const int64_t SX = int32_t(X), SY = int32_t(Y);
  auto Saturate = [](int64_t Value) {
    return std::clamp<int64_t>(Value, INT32_MIN, INT32_MAX);
  };
  // clang-format off
  switch (Kind) {
  case Node::add:        return X + Y;
  case Node::sub:        return X - Y;
  case Node::mul:        return X * Y;
  case Node::mulhs:      return SX * SY >> 32;
  case Node::mulhu:      return uint64_t(X) * Y >> 32;
  case Node::sdiv:       return Y ? SX / SY : -1;
  case Node::udiv:       return Y ? X / Y : -1;
  case Node::srem:       return Y ? SX % SY : X;
  case Node::urem:       return Y ? X % Y : X;
  case Node::and_:       return X & Y;
  case Node::or_:        return X | Y;
  case Node::xor_:       return X ^ Y;
  case Node::shl:        return X << Y % 32;
  case Node::srl:        return X >> Y % 32;
  case Node::sra:        return SX >> Y % 32;
  case Node::rotl:       return llvm::rotl(X, Y % 32);
  case Node::rotr:       return llvm::rotr(X, Y % 32);
  case Node::fshl:       return llvm::Make_64(X, Y) << Z % 32 >> 32;
  case Node::fshr:       return llvm::Make_64(X, Y) >> Z % 32;
  case Node::smin:       return std::min(SX, SY);
  case Node::smax:       return std::max(SX, SY);
  case Node::umin:       return std::min(X, Y);
  case Node::umax:       return std::max(X, Y);
  case Node::abs:        return std::abs(SX);
  case Node::abds:       return std::abs(SX - SY);
  case Node::abdu:       return X > Y ? X - Y : Y - X;
  case Node::saddsat:    return Saturate(SX + SY);
  case Node::uaddsat:    return llvm::SaturatingAdd(X, Y);
  case Node::ssubsat:    return Saturate(SX - SY);
  case Node::usubsat:    return X > Y ? X - Y : 0;
  case Node::ctpop:      return llvm::popcount(X);
  case Node::ctlz:       return llvm::countl_zero(X);
  case Node::cttz:       return llvm::countr_zero(X);
  case Node::bswap:      return llvm::byteswap(X);
  case Node::bitreverse: return llvm::reverseBits(X);
  case Node::seteq:      return X == Y;
  case Node::setne:      return X != Y;
  case Node::setlt:      return SX < SY;
  case Node::setle:      return SX <= SY;
  case Node::setgt:      return SX > SY;
  case Node::setge:      return SX >= SY;
  case Node::setult:     return X < Y;
  case Node::setule:     return X <= Y;
  case Node::setugt:     return X > Y;
  case Node::setuge:     return X >= Y;
  case Node::select:     return X ? Y : Z;
  default:               llvm_unreachable("a leaf or an access");
  }
  // clang-format on
}

/// \p Leaves are indexed by Node. \p Memory has load<T>(Address, Result) and
/// store<T>(Address, Value). Each of the three returns false on a fault.
template <typename Accessor>
bool evaluate(const Tree &T, const uint32_t *Leaves, Accessor &Memory,
              uint32_t &Result) {
  uint32_t In[3] = {};
  for (size_t I = 0; I != T.Children.size(); ++I) {
    const Tree &Child = T.Children[I];
    if (Child.Kind <= Node::Constant)
      In[I] = Child.Kind == Node::Constant ? Child.Value
                                           : Leaves[unsigned(Child.Kind)];
    else if (!evaluate(Child, Leaves, Memory, In[I]))
      return false;
  }
  switch (T.Kind) {
  case Node::load:
    return Memory.template load<uint32_t>(In[0], Result);
  case Node::sextloadi16:
    return Memory.template load<int16_t>(In[0], Result);
  case Node::zextloadi16:
    return Memory.template load<uint16_t>(In[0], Result);
  case Node::sextloadi8:
    return Memory.template load<int8_t>(In[0], Result);
  case Node::zextloadi8:
    return Memory.template load<uint8_t>(In[0], Result);
  case Node::store:
    return Memory.template store<uint32_t>(In[1], In[0]);
  case Node::truncstorei16:
    return Memory.template store<uint16_t>(In[1], In[0]);
  case Node::truncstorei8:
    return Memory.template store<uint8_t>(In[1], In[0]);
  default:
    Result = compute(T.Kind, In[0], In[1], In[2]);
    return true;
  }
}

} // namespace r0

#endif // R0_EVALUATE_H
