//===- Executable.cpp - A checked R0 executable ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Executable.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::object;
using namespace r0;
using namespace r0::sim;

static Error checkHeader(StringRef Bytes) {
  if (!Bytes.starts_with(ELF::ElfMagic))
    return makeError("not an ELF executable");
  if (Bytes.size() < sizeof(ELF32LE::Ehdr))
    return makeError("truncated: the ELF header is incomplete");
  const auto &Header = *reinterpret_cast<const ELF32LE::Ehdr *>(Bytes.data());
  if (Header.e_machine != ELFMachine)
    return makeError("built for another machine ({0}), not for R0",
                     ELF::convertEMachineToArchName(Header.e_machine));
  if (Header.getFileClass() != ELF::ELFCLASS32 ||
      Header.getDataEncoding() != ELF::ELFDATA2LSB)
    return makeError("not little-endian ELF32");
  if (Header.e_type != ELF::ET_EXEC)
    return makeError("not an executable; link it with r0-unknown-elf-clang");
  if (Header.e_flags != makeELFFlags(getSRegGranule(Header.e_flags)))
    return makeError("e_flags {0} are not those of R0 ABI version {1}",
                     hex(Header.e_flags), ABIVersion);
  return Error::success();
}

static Error damaged(Error Cause) {
  return makeError("truncated or damaged: {0}", toString(std::move(Cause)));
}

Expected<Executable> Executable::parse(MemoryBufferRef File,
                                       const Config &Options) {
  Executable Program;
  bool IsRaw = Options.IsBoard && !File.getBuffer().starts_with(ELF::ElfMagic);
  if (!Options.IsBoard && !File.getBuffer().starts_with(ELF::ElfMagic) &&
      File.getBufferIdentifier().ends_with(".bin"))
    return makeError("not an ELF executable; a raw image needs --board");
  if (Error E = IsRaw ? Program.readRawImage(File, Options)
                      : Program.readELF(File, Options))
    return E;
  if (!Options.DescriptionFile.empty() || Program.Object)
    if (Error E = (Options.DescriptionFile.empty()
                       ? Description::read(*Program.Object)
                       : Description::load(Options.DescriptionFile))
                      .moveInto(Program.Described))
      return E;
  return Program;
}

Error Executable::readELF(MemoryBufferRef File, const Config &Options) {
  if (Error E = checkHeader(File.getBuffer()))
    return E;
  Expected<ELF32LEObjectFile> Parsed = ELF32LEObjectFile::create(File);
  if (!Parsed)
    return damaged(Parsed.takeError());
  Object = std::make_unique<ELF32LEObjectFile>(std::move(*Parsed));
  Entry = Object->getELFFile().getHeader().e_entry;
  if (Error E = chooseBoard(Options))
    return E;
  if (Error E = readSegments())
    return E;

  uint64_t CodeSize = 0;
  for (Range R : Code)
    CodeSize += R.size();
  if (CodeSize > MaxCodeSize)
    return makeError("more than {0} MiB of code", MaxCodeSize >> 20);
  if (!isCode(Entry))
    return makeError("the entry point {0} is not an instruction", hex(Entry));
  return Error::success();
}

Error Executable::readRawImage(MemoryBufferRef File, const Config &Options) {
  if (Error E = chooseBoard(Options))
    return E;
  if (File.getBufferSize() == 0)
    return makeError("the image is empty");
  Entry = ROM.Begin;
  Code = {Range::ofSize(Entry, File.getBufferSize())};
  return keepLoadImages({{Code.front(), arrayRefFromStringRef(File.getBuffer()),
                          /*IsWritable=*/false}});
}

Error Executable::chooseBoard(const Config &Options) {
  if (!Options.IsBoard)
    return Error::success();
  ROM = Options.ROM.value_or(
      Range::ofSize(findSymbol("__rom_start").value_or(R0_ROM_START),
                    findSymbol("__rom_size").value_or(R0_ROM_SIZE)));
  RAM = Options.RAM.value_or(
      Range::ofSize(findSymbol("__ram_start").value_or(R0_RAM_START),
                    findSymbol("__ram_size").value_or(R0_RAM_SIZE)));
  for (auto [Name, R] : {std::pair("ROM", ROM), std::pair("RAM", RAM)})
    if (!R.size() || R.size() > MaxSize || (R.Begin | R.End) % 4 ||
        R.End > DeviceWindow.Begin)
      return makeError("the {0} must be whole words, at most {1} MiB, and end "
                       "by {2}",
                       Name, MaxSize >> 20, hex(DeviceWindow.Begin));
  if (ROM.overlaps(RAM))
    return makeError("the ROM and the RAM overlap");
  return Error::success();
}

/// The board loads nothing else: start-up code has to do the rest.
Error Executable::keepLoadImages(std::vector<Segment> Images) {
  // The ROM may hold what is marked writable, such as constructors' addresses.
  for (const Segment &S : Segments)
    if (S.Contents.size() != S.Addresses.size() && !RAM.contains(S.Addresses))
      return makeError(
          "the variables at {0} are not in the RAM; see --ram, and "
          "link with --config=r0-board.cfg",
          hex(S.Addresses.Begin));
  for (const Segment &Image : Images) {
    Range R = Image.Addresses;
    if (ROM.contains(R) || RAM.contains(R))
      continue;
    if (!Range{ROM.Begin, ROM.End + 1}.contains(R.Begin))
      return makeError(
          "the segment loaded at {0} is in neither the ROM nor the "
          "RAM; see --rom",
          hex(R.Begin));
    return makeError(
        "the image is too large for the ROM: it needs at least {0} "
        "bytes, and there are {1} (see --rom)",
        R.End - ROM.Begin, ROM.size());
  }
  Segments = std::move(Images);
  return Error::success();
}

Error Executable::readSegments() {
  const ELF32LEFile &File = Object->getELFFile();
  if (File.getHeader().e_phoff % alignof(ELF32LE::Phdr))
    return damaged(makeError("the program headers are misaligned"));
  auto Headers = File.program_headers();
  if (!Headers)
    return damaged(Headers.takeError());

  uint64_t TotalSize = 0;
  std::vector<Segment> Images;
  for (const ELF32LE::Phdr &Header : *Headers) {
    if (Header.p_type != ELF::PT_LOAD || Header.p_memsz == 0)
      continue;
    Range Addresses = Range::ofSize(Header.p_vaddr, Header.p_memsz);
    std::string Name = "the segment at " + hex(Header.p_vaddr);
    if (Header.p_filesz > Header.p_memsz)
      return damaged(makeError("{0} is smaller than its contents", Name));
    ArrayRef<uint8_t> Contents;
    if (Header.p_filesz)
      if (Error E = File.getSegmentContents(Header).moveInto(Contents))
        return damaged(std::move(E));
    if (Addresses.End > StackWindow.Begin)
      return makeError("{0} reaches past {1}, where the stacks lie", Name,
                       hex(StackWindow.Begin));
    if ((TotalSize += Addresses.size()) > MaxSize)
      return makeError("more than {0} MiB of code and data", MaxSize >> 20);
    if (Segments.size() == MaxSegments)
      return makeError("more than {0} segments", MaxSegments);
    for (const Segment &Other : Segments)
      if (Other.Addresses.overlaps(Addresses))
        return makeError("{0} overlaps another", Name);

    bool IsWritable = Header.p_flags & ELF::PF_W;
    Segments.push_back({Addresses, Contents, IsWritable});
    if (!Contents.empty())
      Images.push_back({Range::ofSize(Header.p_paddr, Contents.size()),
                        Contents, /*IsWritable=*/false});
    if (!(Header.p_flags & ELF::PF_X))
      continue;
    if (!IsWritable)
      Code.push_back(Addresses);
    else if (Error E = addCodeSections(Addresses))
      return E;
  }
  if (ROM.size())
    return keepLoadImages(std::move(Images));
  for (const Segment &Image : Images)
    addLoadImage(Image);
  return Error::success();
}

/// A script's AT gives a segment a second address, in ROM, from which start-up
/// code copies it. A program that copies nothing runs wherever that is, so an
/// image with no room is not an error.
void Executable::addLoadImage(Segment Image) {
  if (Image.Addresses.End <= StackWindow.Begin &&
      none_of(Segments, [&](const Segment &Other) {
        return Other.Addresses.overlaps(Image.Addresses);
      }))
    Segments.push_back(Image);
}

/// Where a linker script puts code and data in one segment, only the sections
/// tell them apart.
Error Executable::addCodeSections(Range Within) {
  for (ELFSectionRef Section : Object->sections()) {
    Range R = Range::ofSize(Section.getAddress(), Section.getSize());
    if (!Section.isText() || !Within.contains(R.Begin) || R.End > Within.End)
      continue;
    if (!Code.empty() && Code.back().End == R.Begin)
      Code.back().End = R.End;
    else
      Code.push_back(R);
    if (Code.size() > MaxSegments)
      return makeError("more than {0} stretches of code", MaxSegments);
  }
  return Error::success();
}

uint32_t Executable::getGranule() const {
  return Object ? std::max(getSRegGranule(Object->getPlatformFlags()), 1U) : 1;
}

std::optional<uint32_t> Executable::findSymbol(StringRef Name) const {
  if (!Object)
    return std::nullopt;
  for (ELFSymbolRef Symbol : Object->symbols()) {
    auto Entry =
        expectedToStdOptional(Object->getSymbol(Symbol.getRawDataRefImpl()));
    if (!Entry)
      break;
    if ((*Entry)->getType() != ELF::STT_SECTION && (*Entry)->isDefined() &&
        expectedToStdOptional(Symbol.getName()) == Name)
      return (*Entry)->st_value;
  }
  return std::nullopt;
}

bool Executable::isCode(uint32_t Address) const {
  return Address % 4 == 0 && any_of(Code, [&](Range R) {
           return R.contains(Address) && R.contains(Address + 3);
         });
}
