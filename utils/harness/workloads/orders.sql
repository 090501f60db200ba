-- Inserts, indexes, joins, sorts, updates and a rollback. Floating point is kept
-- to what prints alike whatever the width of long double.
CREATE TABLE customer(id INTEGER PRIMARY KEY, name TEXT NOT NULL, region INTEGER);
CREATE TABLE product(id INTEGER PRIMARY KEY, title TEXT UNIQUE, price INTEGER);
CREATE TABLE sale(id INTEGER PRIMARY KEY, customer INTEGER, product INTEGER,
                  quantity INTEGER CHECK (quantity > 0), day INTEGER);
CREATE TABLE audit(product INTEGER, change INTEGER);
CREATE INDEX sale_by_customer ON sale(customer, day);
CREATE TRIGGER log_price AFTER UPDATE OF price ON product BEGIN
  INSERT INTO audit VALUES (new.id, new.price - old.price);
END;

BEGIN;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 120)
INSERT INTO customer
SELECT i, printf('%s-%04x', char(97 + i % 26, 97 + i * 7 % 26), i * 7919 % 65536), i % 9
FROM n;
INSERT INTO product SELECT id, upper(name) || id, 100 + id * 37 % 900
FROM customer WHERE id <= 60;
WITH RECURSIVE n(i, x) AS (
  SELECT 1, 12345 UNION ALL
  SELECT i + 1, (x * 1103515245 + 12345) & 0x7fffffff FROM n WHERE i < 700)
INSERT INTO sale
SELECT i, 1 + (x >> 4) % 115, 1 + (x >> 12) % 60, 1 + (x >> 20) % 9, (x >> 8) % 365 FROM n;
COMMIT;

CREATE INDEX sale_by_product ON sale(product);
CREATE VIEW revenue AS
SELECT c.region, c.name, s.day, s.quantity * p.price AS amount
FROM sale s JOIN customer c ON c.id = s.customer JOIN product p ON p.id = s.product;

SELECT region, count(*), sum(amount), max(amount) FROM revenue GROUP BY 1 ORDER BY 3 DESC;
SELECT name, day, amount FROM revenue WHERE day BETWEEN 90 AND 200
ORDER BY amount DESC, name, day LIMIT 15;
SELECT c.name FROM customer c LEFT JOIN sale s ON s.customer = c.id
WHERE s.id IS NULL ORDER BY 1;
SELECT title, (SELECT count(DISTINCT customer) FROM sale WHERE product = p.id)
FROM product p WHERE title LIKE '%a%' ORDER BY title;
SELECT id, price, rank() OVER (ORDER BY price DESC), price / 8.0
FROM product WHERE id % 4 = 0 ORDER BY id;

UPDATE product SET price = price * 11 / 10
WHERE id IN (SELECT product FROM sale WHERE quantity = 9);
SELECT count(*), sum(change) FROM audit;
BEGIN;
DELETE FROM sale WHERE day % 5 = 0;
SELECT count(*) FROM sale;
ROLLBACK;
SELECT count(*), sum(quantity * day) FROM sale;
PRAGMA quick_check;
