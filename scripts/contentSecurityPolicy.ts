import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/**
 * Puts a policy into each built page, so that it holds on any host. `{script}` and `{style}` in it stand for the
 * hashes of the page's inline code. The development server needs inline styles and a socket, so it has no policy.
 * `additions` are for single pages, by name.
 */
export function contentSecurityPolicy(policy: string, additions: Record<string, string> = {}): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const page of Object.values(bundle)) {
          if (page.type !== 'asset' || !page.fileName.endsWith('.html')) continue;
          const html = String(page.source);
          const content = (policy + (additions[page.fileName] ?? '')).replace(/\{(script|style)\}/g, (_, tag) =>
            hashesOf(tag, html),
          );
          const meta = `<meta http-equiv="Content-Security-Policy" content="${content}">`;
          page.source = html.replace(/<meta charset[^>]*>/, `$&\n    ${meta}`);
        }
      },
    },
  };
}

function hashesOf(tag: string, html: string): string {
  const inline = [...html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs'))];
  return inline.map(([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`).join(' ');
}
