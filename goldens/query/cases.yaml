# Specs by name. They are not in key order, because the pure functions keep the order given.
documents:
  pear: { price: 10, colour: green, stock: { shop: 4, depot: 0 } }
  apple: { price: 9, colour: red, ripe: true, stock: { shop: 1 } }
  Plum: { price: "9", colour: Red, ripe: false }
  fig: { price: null, colour: [red], note: 50% off }
  éclair: { price: 9, colour: red }

query:
  everything: {}
  equal in type and value: { filter: { price: 9 } }
  null or missing: { filter: { ripe: null } }
  not equal keeps the missing: { filter: { ripe: { neq: true } } }
  members of any type: { filter: { price: { in: ["9", 10, null] } } }
  a range of numbers: { filter: { price: { gt: 9, lte: 10 } } }
  a nested path: { filter: { stock.shop: { gte: 1 } }, orderBy: [stock.shop] }
  like minds case: { filter: { colour: { like: r_d } } }
  like with an escape: { filter: { note: { like: '%\%%' } } }
  descending with null last: { orderBy: [-price] }
  a page by name: { orderBy: [name], offset: 1, limit: 3 }
  selected paths: { select: [stock.depot, ripe], limit: 2 }
  an unknown operator: { filter: { price: { ne: 9 } } }
  an empty segment: { orderBy: [stock..shop] }

count:
  a total: { filter: { colour: red } }
  typed keys: { groupBy: price }
  arrays count as null: { groupBy: colour }
  no match: { filter: { price: 0 }, groupBy: colour }
