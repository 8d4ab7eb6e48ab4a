// {% load static %}Shows push notifications. It caches nothing: an old table would be worse than none.

self.addEventListener("push", (event) => {
  const { title, body, path } = event.data.json();
  const options = { body, data: path, tag: path, renotify: true, icon: "{% static 'icon-192.png' %}" };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.openWindow(event.notification.data));
});
