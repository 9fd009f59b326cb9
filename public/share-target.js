// Part of the service worker. What is shared to the installed app waits in a cache, until the page takes it.
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'POST' && url === `${self.registration.scope}share`) event.respondWith(keepShared(event.request));
});

async function keepShared(request) {
  const form = await request.formData();
  const file = form.get('file');
  const cache = await caches.open('shared');
  await cache.put('shared', new Response(file?.size ? file : form.get('text')));
  return Response.redirect(`${self.registration.scope}#analyse`, 303);
}
