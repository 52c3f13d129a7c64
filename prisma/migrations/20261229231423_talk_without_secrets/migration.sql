ALTER TABLE "messages" ADD COLUMN "idempotency_key" BYTEA;

-- Takes tokens, codes and the links that hold them out of stored talk. The pattern is that of src/access/secrets.ts.
UPDATE "messages" SET "text" = regexp_replace("text", '[!-~]*(?:(?<![a-z]{2})l[ >]*p[ >]*[a-z]?[ >]*(?:[_]|[%=-][ >]*(?:25)*5[ >]*f)(?:[ >]*[!-=?-~]){8,43}|lp[a-z]?_[a-z0-9_-]{43}|whsec(?:[_]|[%=-][ >]*(?:25)*5[ >]*f)(?:[ >]*[!-=?-~]){8,44}|u[ >]*n[ >]*s[ >]*u[ >]*b[ >]*s[ >]*c[ >]*r[ >]*i[ >]*b[ >]*e[ >]*(?:[/]|[%=-][ >]*(?:25)*2[ >]*f)(?:[ >]*[!-=?-~]){16,64}|(?<![a-z0-9_-])(?![a-f0-9]{64})[a-z0-9_-]{64}(?![a-z0-9_-])|(?:[+]|[%=-][ >]*(?:25)*2[ >]*b)(?:[ >]*[a-z0-9]){32}[ >]*(?:[@]|[%=-][ >]*(?:25)*4[ >]*0)|=https?(?:%|-)(?:25)*3a|ahr0c[dh]|%6c%70|[?&]domain=)[!-~]*(?: [ >]*(?=[!-~]*[0-9])[!-~]{24,})*', '[…]', 'gi')
WHERE "text" ~ '[_%=+/-]|[!-~]{24}';
