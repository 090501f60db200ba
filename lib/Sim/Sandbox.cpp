//===- Sandbox.cpp - The folders that a program may use -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sandbox.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <climits>
#include <fcntl.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

using namespace llvm;
using namespace r0::sim;

Descriptor::~Descriptor() {
  if (*this)
    close(Number);
}

namespace {

/// Walks a path down from the root.
class Walk {
public:
  /// Stops in the folder that holds the last component, and returns that
  /// component, or "." if the path names the folder.
  ErrorOr<std::string> follow(std::string Path, bool FollowLastLink);

  /// Where the walk is, with a slash at its end.
  const std::string &getRealPath() const { return Steps.back().RealPath; }
  Descriptor takeFolder() { return std::move(Steps.back().Folder); }

  Walk() { Steps.push_back({Descriptor(open("/", FolderFlags)), "/"}); }

private:
  static constexpr int FolderFlags = O_PATH | O_DIRECTORY | O_NOFOLLOW;
  static constexpr unsigned MaxLinks = 40;

  struct Step {
    Descriptor Folder;
    std::string RealPath;
  };

  std::error_code enter(const std::string &Name);
  std::optional<std::string> readLink(const std::string &Name) const;

  std::vector<Step> Steps;
};

} // namespace

std::error_code Walk::enter(const std::string &Name) {
  if (Name == "..") {
    if (Steps.size() > 1)
      Steps.pop_back();
  } else if (!Name.empty() && Name != ".") {
    if (getRealPath().size() + Name.size() >= PATH_MAX)
      return make_error_code(std::errc::filename_too_long);
    Descriptor Folder(
        openat(Steps.back().Folder.get(), Name.c_str(), FolderFlags));
    if (!Folder)
      return errnoAsErrorCode();
    Steps.push_back({std::move(Folder), getRealPath() + Name + "/"});
  }
  return {};
}

std::optional<std::string> Walk::readLink(const std::string &Name) const {
  char Target[PATH_MAX];
  ssize_t Size =
      readlinkat(Steps.back().Folder.get(), Name.c_str(), Target, PATH_MAX);
  return Size > 0 ? std::optional(std::string(Target, Size)) : std::nullopt;
}

ErrorOr<std::string> Walk::follow(std::string Path, bool FollowLastLink) {
  for (unsigned Links = 0;;) {
    size_t Slash = std::min(Path.find('/'), Path.size());
    std::string Name = Path.substr(0, Slash);
    bool IsLast = Slash == Path.size();

    std::optional<std::string> Target;
    if (!IsLast || FollowLastLink)
      Target = readLink(Name);
    if (Target) {
      if (++Links > MaxLinks)
        return std::errc::too_many_symbolic_link_levels;
      if (Target->front() == '/')
        Steps.resize(1);
      Path.replace(0, Slash, *Target);
      continue;
    }

    if (IsLast && !Name.empty() && Name != "." && Name != "..")
      return Name;
    if (std::error_code EC = enter(Name))
      return EC;
    if (IsLast)
      return ".";
    Path.erase(0, Slash + 1);
  }
}

Error Sandbox::allow(StringRef Folder) {
  SmallString<256> Real;
  if (Folder.empty())
    return makeError("a folder's name is empty");
  if (std::error_code EC = sys::fs::real_path(Folder + "/", Real))
    return makeError("cannot use the folder '{0}': {1}", printable(Folder),
                     EC.message());
  Roots.push_back((Real.str().rtrim('/') + "/").str());
  return Error::success();
}

Error Sandbox::protect(StringRef File) {
  return errorCodeToError(sys::fs::getUniqueID(File, Protected.emplace_back()));
}

bool Sandbox::isProtected(const Place &P) const {
  struct stat Status;
  return !Protected.empty() &&
         !fstatat(P.Folder.get(), P.Name.c_str(), &Status,
                  AT_SYMLINK_NOFOLLOW) &&
         is_contained(Protected,
                      sys::fs::UniqueID(Status.st_dev, Status.st_ino));
}

bool Sandbox::contains(StringRef RealPath) const {
  return any_of(Roots,
                [&](StringRef Root) { return RealPath.starts_with(Root); });
}

bool Sandbox::staysInside(StringRef Target) const {
  return !is_contained(split(Target, '/'), "..") &&
         (!Target.starts_with("/") || contains(Target.str() + "/"));
}

/// Such a folder leads to the simulator's own memory.
static bool isInProcFS(const Descriptor &Folder) {
  struct statfs Status;
  return !fstatfs(Folder.get(), &Status) && Status.f_type == PROC_SUPER_MAGIC;
}

ErrorOr<Place> Sandbox::resolve(StringRef Path, Use Purpose) const {
  if (Roots.empty())
    return std::errc::permission_denied;
  if (Path.empty())
    return std::errc::no_such_file_or_directory;
  // The kernel follows no link in `name/` when it adds or removes that entry.
  StringRef Walked = Path;
  if (Purpose == Use::Entry && !Path.rtrim('/').empty())
    Walked = Path.rtrim('/');

  Walk W;
  ErrorOr<std::string> Name =
      W.follow(((Path.front() == '/' ? "" : Roots.front()) + Walked).str(),
               Purpose == Use::Target);

  // An allowed folder may be looked at, but its entry belongs to its parent. A
  // failure outside is refused too, so that it tells nothing of what is there.
  std::string Reached = W.getRealPath();
  if (Name && Purpose != Use::Entry)
    Reached += *Name + "/";
  if (!contains(Reached)) {
    Log << "r0-sim: denied '" << printable(Path)
        << "', which is outside the program's folders; add one with --dir\n";
    return std::errc::permission_denied;
  }
  if (!Name)
    return Name.getError();

  StringRef Folder = W.getRealPath();
  std::string Real = *Name != "."    ? Folder.str() + *Name
                     : Folder == "/" ? "/"
                                     : Folder.drop_back().str();
  Place Result = {W.takeFolder(), *Name + (Walked == Path ? "" : "/"), Real};
  if (isInProcFS(Result.Folder))
    return std::errc::permission_denied;
  return Result;
}
