serving:
  en: |

    Firstline is at {url}
      API docs: {url}/api/docs
      Home:     {home}
  ja: |

    Firstline を {url} で起動しました
      API ドキュメント: {url}/api/docs
      ホーム: {home}

first_sign_in:
  en: |
    To work the queue, sign in with this account. It is shown only this once.
      Name:     admin
      Password: {password}
  ja: |
    依頼を確認するには、次のアカウントでサインインしてください。表示は今回だけです。
      ユーザー名: admin
      パスワード: {password}

lost_password:
  en: |
    For a new password, set FIRSTLINE_HOME to that home and run: firstline account reset-password NAME
  ja: |
    パスワードを再発行するには、FIRSTLINE_HOME に上のホームを設定して firstline account reset-password 名前 を実行してください。
