throw new Error("cannot reach postgres://app:hunter2@db.example/app");
