interface Worded {
  author?: { name: string };
  title?: string | null;
  description?: string | null;
  fields?: { name: string; value: string }[];
  footer?: { text: string };
}

export function embedTexts({ author, title, description, fields = [], footer }: Worded): string[] {
  const texts = [author?.name, title, description];
  for (const { name, value } of fields) texts.push(name, value);
  return [...texts, footer?.text].filter((it) => typeof it === 'string');
}
