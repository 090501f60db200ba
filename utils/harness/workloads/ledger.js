// A little of everything in Duktape. The last value is what is printed.
(function () {
  var state = 1;
  function random(limit) {
    state = (state * 75 + 74) & 0xffff;
    return (state >> 4) % limit;
  }

  function Account(name) {
    this.name = name;
    this.entries = [];
  }
  Account.prototype.post = function (amount) {
    if (amount > 950) throw new RangeError("too much for " + this.name);
    this.entries.push(amount);
  };
  Account.prototype.total = function () {
    return this.entries.reduce(function (sum, each) { return sum + each; }, 0);
  };

  var syllables = ["an", "bel", "cor", "dun", "eth", "fi"];
  var accounts = {}, refused = 0;
  for (var i = 0; i < 900; i++) {
    var name = syllables[random(6)] + syllables[random(6)];
    try {
      (accounts[name] || (accounts[name] = new Account(name))).post(random(1000));
    } catch (error) {
      refused += error instanceof RangeError;
    }
  }

  var ranked = Object.keys(accounts).map(function (name) {
    var account = accounts[name];
    return {name: name, total: account.total(), last: account.entries.slice(-3)};
  }).sort(function (a, b) {
    return b.total - a.total || (a.name < b.name ? -1 : +(a.name > b.name));
  });
  var report = JSON.stringify(JSON.parse(JSON.stringify(ranked)), null, 1)
    .replace(/"([a-z])(\w*)"(?=,)/g, function (all, first, rest) {
      return first.toUpperCase() + rest;
    });

  function distance(a, b) {
    var row = [], x, y;
    for (y = 0; y <= b.length; y++) row[y] = y;
    for (x = 0; x < a.length; x++) {
      var diagonal = row[0]++;
      for (y = 0; y < b.length; y++) {
        var changed = diagonal + (a[x] !== b[y]);
        diagonal = row[y + 1];
        row[y + 1] = Math.min(changed, diagonal + 1, row[y] + 1);
      }
    }
    return row[b.length];
  }

  // Gives the compiler work too.
  var formulas = ranked.map(function (each) {
    var body = "switch (n & 1) { case 0: return n + " + each.last.join(" - ") +
      "; default: for (var k = 0; k < 3; k++) n ^= k << 2; return n; }";
    return new Function("n", body)(each.total);
  });

  var names = Object.keys(accounts).join("");
  return [report, refused, formulas, distance(names.slice(0, 80), names.slice(-80))]
    .join("\n");
})();
