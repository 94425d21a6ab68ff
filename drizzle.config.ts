import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'sqlite',
  schema: './src/sessions/storage/schema.ts',
  out: './migrations',
});
