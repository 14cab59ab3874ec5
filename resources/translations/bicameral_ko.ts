<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>AboutCard</name>
    <message>
        <source>Add a line, such as “I don&apos;t drive”</source>
        <translation>“나는 운전을 안 해” 같은 줄 추가</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>새 줄</translation>
    </message>
    <message>
        <source>Lines of About you</source>
        <translation>내 정보의 줄</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>끄기</translation>
    </message>
    <message>
        <source>Open its source</source>
        <translation>출처 열기</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>집</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>일</translation>
    </message>
    <message>
        <source>People</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>Diet and allergies</source>
        <translation>식단과 알레르기</translation>
    </message>
    <message>
        <source>Pets</source>
        <translation>반려동물</translation>
    </message>
    <message>
        <source>Always applies</source>
        <translation>항상 적용</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>No room under the sheet&apos;s cap</source>
        <translation>시트 한도 초과</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>고정됨</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>고정 해제</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>켜기</translation>
    </message>
    <message>
        <source>A model is given it exactly as you write it, and the memory that it came from changes too.</source>
        <translation>모델에 쓴 그대로 전달되며, 출처가 된 기억도 함께 바뀝니다.</translation>
    </message>
    <message>
        <source>Edit line</source>
        <translation>줄 편집</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>About you is updated.</source>
        <translation>내 정보를 바꿨습니다.</translation>
    </message>
    <message>
        <source>That looks private, so it went on the Spicy side.</source>
        <translation>사적인 내용으로 보여 민감 영역에 넣었습니다.</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Bicameral</source>
        <translation>Bicameral 정보</translation>
    </message>
    <message>
        <source>An assistant that remembers you, shows you everything it remembers, and keeps the private half on this computer.</source>
        <translation>나를 기억하고, 기억하는 것을 모두 보여 주며, 사적인 절반은 이 컴퓨터에만 두는 비서입니다.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>AboutTab</name>
    <message>
        <source>Goes with every message, cloud or local. Surnames, addresses and numbers are left out unless you write them here.</source>
        <translation>클라우드든 로컬이든 모든 메시지와 함께 전달됩니다. 성, 주소, 번호는 여기에 직접 쓰지 않는 한 빠집니다.</translation>
    </message>
    <message>
        <source>This fills itself as you mention your home, work, people and diet.</source>
        <translation>집, 일, 사람, 식단을 이야기하면 저절로 채워집니다.</translation>
    </message>
    <message>
        <source>Goes with private messages only, and never leaves this computer.</source>
        <translation>비공개 메시지에만 함께 전달되며 이 컴퓨터를 벗어나지 않습니다.</translation>
    </message>
    <message>
        <source>What you say of yourself in private appears here.</source>
        <translation>비공개로 자신에 대해 말한 내용이 여기에 나타납니다.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>수락</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>고정 해제</translation>
    </message>
    <message>
        <source>Mark as reviewed</source>
        <translation>검토함으로 표시</translation>
    </message>
    <message>
        <source>Mark as not reviewed</source>
        <translation>검토 안 함으로 표시</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>병합…</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>나누기…</translation>
    </message>
    <message>
        <source>Move to Spicy…</source>
        <translation>민감 영역으로 이동…</translation>
    </message>
    <message>
        <source>Move to Safe…</source>
        <translation>안전 영역으로 이동…</translation>
    </message>
    <message>
        <source>Back to the archive</source>
        <translation>보관함으로 보내기</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>휴지통으로 이동</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>영구 삭제…</translation>
    </message>
    <message>
        <source>Kind changed.</source>
        <translation>종류를 바꿨습니다.</translation>
    </message>
    <message>
        <source>Importance changed.</source>
        <translation>중요도를 바꿨습니다.</translation>
    </message>
    <message>
        <source>New category</source>
        <translation>새 범주</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>What is it called?</source>
        <translation>이름을 무엇으로 할까요?</translation>
    </message>
    <message>
        <source>Category changed.</source>
        <translation>범주를 바꿨습니다.</translation>
    </message>
    <message>
        <source>Pinned.</source>
        <translation>고정했습니다.</translation>
    </message>
    <message>
        <source>Unpinned.</source>
        <translation>고정을 해제했습니다.</translation>
    </message>
    <message>
        <source>Marked as reviewed.</source>
        <translation>검토함으로 표시했습니다.</translation>
    </message>
    <message>
        <source>Marked as not reviewed.</source>
        <translation>검토 안 함으로 표시했습니다.</translation>
    </message>
    <message>
        <source>Back in the archive, where recall finds it.</source>
        <translation>보관함으로 보냈습니다. 계속 회상할 수 있습니다.</translation>
    </message>
    <message>
        <source>Moved to the trash.</source>
        <translation>휴지통으로 옮겼습니다.</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>복원했습니다.</translation>
    </message>
    <message>
        <source>Accepted into Spicy.</source>
        <translation>민감 영역에 받아들였습니다.</translation>
    </message>
    <message>
        <source>{done} ({count} memories)</source>
        <translation>{done} (기억 {count}개)</translation>
    </message>
    <message>
        <source>Changing memories</source>
        <translation>기억을 바꾸는 중</translation>
    </message>
</context>
<context>
    <name>AddDialog</name>
    <message>
        <source>One statement that makes sense alone. It goes to Spicy if it looks private.</source>
        <translation>따로 읽어도 뜻이 통하는 한 문장을 쓰세요. 사적인 내용으로 보이면 민감 영역에 저장됩니다.</translation>
    </message>
    <message>
        <source>Add a memory</source>
        <translation>기억 추가</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Keep it private, whatever it says</source>
        <translation>내용과 상관없이 비공개로 두기</translation>
    </message>
    <message>
        <source>Added to Safe, which cloud models may be shown.</source>
        <translation>안전 영역에 추가했습니다. 클라우드 모델에 전달될 수 있습니다.</translation>
    </message>
    <message>
        <source>Added to Spicy, which stays on this computer.</source>
        <translation>민감 영역에 추가했습니다. 이 컴퓨터에만 남습니다.</translation>
    </message>
</context>
<context>
    <name>ArchiveHits</name>
    <message>
        <source>Found in conversations and documents</source>
        <translation>대화와 문서에서 찾은 내용</translation>
    </message>
    <message>
        <source>Open the conversation</source>
        <translation>대화 열기</translation>
    </message>
    <message>
        <source>In conversations and documents ({count})</source>
        <translation>대화와 문서에서 ({count})</translation>
    </message>
    <message>
        <source>The assistant said</source>
        <translation>비서가 한 말</translation>
    </message>
    <message>
        <source>You said</source>
        <translation>내가 한 말</translation>
    </message>
</context>
<context>
    <name>AskCloudDialog</name>
    <message>
        <source>Ask the cloud without my details</source>
        <translation>내 정보 없이 클라우드에 묻기</translation>
    </message>
    <message>
        <source>Only this question leaves: no history, no memories, nothing about you. The answer comes back into this private conversation. Marking can miss things, so read it first.</source>
        <translation>이 질문만 나갑니다. 대화 기록, 기억, 내 정보는 보내지 않습니다. 답변은 이 비공개 대화로 돌아옵니다. 표시가 빠진 곳이 있을 수 있으니 먼저 읽어 보세요.</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>내 질문</translation>
    </message>
    <message>
        <source>Removed while ticked</source>
        <translation>체크한 항목은 제외</translation>
    </message>
    <message>
        <source>Nothing was marked, so the question would go as it is written.</source>
        <translation>표시된 항목이 없어 질문이 쓴 그대로 나갑니다.</translation>
    </message>
    <message>
        <source>Exactly what would leave</source>
        <translation>나가는 내용 그대로</translation>
    </message>
    <message>
        <source>Don&apos;t send</source>
        <translation>보내지 않기</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>보내기</translation>
    </message>
    <message>
        <source>The local model is drafting a general form</source>
        <translation>로컬 모델이 일반적인 질문으로 바꾸는 중</translation>
    </message>
    <message>
        <source>Wait for the reply to finish, or stop it.</source>
        <translation>답변이 끝날 때까지 기다리거나 답변을 중지하세요.</translation>
    </message>
    <message>
        <source>Exactly what would go to {destination}</source>
        <translation>{destination}에 보내는 내용 그대로</translation>
    </message>
</context>
<context>
    <name>AttachmentBar</name>
    <message>
        <source>Reading the file…</source>
        <translation>파일을 읽는 중…</translation>
    </message>
    <message>
        <source>All files (*);;Documents (*.txt *.md *.pdf *.docx *.xlsx *.csv)</source>
        <translation>모든 파일 (*);;문서 (*.txt *.md *.pdf *.docx *.xlsx *.csv)</translation>
    </message>
    <message>
        <source>Images ({patterns})</source>
        <translation>이미지 ({patterns})</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>파일 첨부</translation>
    </message>
    <message>
        <source>Pasted image</source>
        <translation>붙여 넣은 이미지</translation>
    </message>
    <message>
        <source>A message takes {count} files at most; attach fewer.</source>
        <translation>메시지 하나에 파일을 {count}개까지 첨부할 수 있습니다. 개수를 줄여 주세요.</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} 제거</translation>
    </message>
    <message>
        <source>Place, date and camera removed</source>
        <translation>위치, 날짜, 카메라 정보 제거됨</translation>
    </message>
    <message>
        <source>{count:,} characters</source>
        <translation>{count:,}자</translation>
    </message>
    <message>
        <source>View</source>
        <translation>보기</translation>
    </message>
</context>
<context>
    <name>AuditFilters</name>
    <message>
        <source>Has this ever left? Type a word or a phrase</source>
        <translation>나간 적이 있을까요? 단어나 문구를 입력하세요</translation>
    </message>
    <message>
        <source>Kind of request</source>
        <translation>요청 종류</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>전송 대상</translation>
    </message>
    <message>
        <source>This memory</source>
        <translation>이 기억</translation>
    </message>
    <message>
        <source>Every destination</source>
        <translation>보낸 곳 전체</translation>
    </message>
</context>
<context>
    <name>AuditPane</name>
    <message>
        <source>Nothing has left this computer</source>
        <translation>이 컴퓨터에서 나간 것이 없습니다</translation>
    </message>
    <message>
        <source>Every request is recorded here, word for word, before it is sent.</source>
        <translation>모든 요청은 보내기 전에 한 글자도 빠짐없이 여기에 기록됩니다.</translation>
    </message>
    <message>
        <source>Show the list</source>
        <translation>목록 보기</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>검증</translation>
    </message>
    <message>
        <source>Check the wall</source>
        <translation>유출 점검</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>감사</translation>
    </message>
    <message>
        <source>Verify the ledger</source>
        <translation>장부 검증</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>보고서</translation>
    </message>
    <message>
        <source>Erase a word…</source>
        <translation>단어 영구 삭제…</translation>
    </message>
    <message>
        <source>Erase a word or a name…</source>
        <translation>단어나 이름 영구 삭제…</translation>
    </message>
    <message>
        <source>Save an audit report…</source>
        <translation>감사 보고서 저장…</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>검증하는 중…</translation>
    </message>
    <message>
        <source>Checking the wall…</source>
        <translation>유출을 점검하는 중…</translation>
    </message>
    <message>
        <source>Saved {path}. It is not encrypted. Requests in it: {count}.</source>
        <translation>{path}에 저장했습니다. 암호화되지 않은 파일이며, 요청 {count}건이 담겨 있습니다.</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>보고서를 쓰는 중…</translation>
    </message>
    <message>
        <source>Check that nobody has altered this record</source>
        <translation>이 기록이 변조되지 않았는지 확인</translation>
    </message>
    <message>
        <source>Search all that has left for anything spicy</source>
        <translation>나간 내용 전체에서 민감한 내용 찾기</translation>
    </message>
    <message>
        <source>No request matches. Try other words, or clear the filters.</source>
        <translation>일치하는 요청이 없습니다. 다른 단어로 찾거나 필터를 지워 보세요.</translation>
    </message>
    <message>
        <source>What they know</source>
        <translation>상대가 아는 것</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>요청</translation>
    </message>
    <message>
        <source>Lift the curtain to see the result.</source>
        <translation>결과를 보려면 커튼을 걷으세요.</translation>
    </message>
    <message>
        <source>The ledger is intact: nothing was edited, removed or cut off. Requests checked: {count}.</source>
        <translation>장부가 온전합니다. 수정되거나 빠지거나 잘린 기록이 없습니다. 요청 {count}건을 확인했습니다.</translation>
    </message>
    <message>
        <source>The ledger has been tampered with or damaged.</source>
        <translation>장부가 변조되었거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>And {count} more; `bicameral ledger verify` lists them all.</source>
        <translation>이 밖에 {count}건이 더 있습니다. `bicameral ledger verify`로 모두 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Full report…</source>
        <translation>전체 보고서…</translation>
    </message>
    <message>
        <source>Summary, without any text…</source>
        <translation>글 없는 요약…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>웹 페이지 (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>스프레드시트 (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Save the listed requests</source>
        <translation>목록의 요청 저장</translation>
    </message>
</context>
<context>
    <name>BackupPage</name>
    <message>
        <source>A backup is one encrypted file with both hemispheres, the ledger and your settings. Your passphrase or recovery code opens it on any computer.</source>
        <translation>백업은 두 영역과 장부, 설정을 담은 암호화 파일 하나입니다. 암호나 복구 코드만 있으면 어느 컴퓨터에서든 열 수 있습니다.</translation>
    </message>
    <message>
        <source>Back up now…</source>
        <translation>지금 백업…</translation>
    </message>
    <message>
        <source>Restore from a file…</source>
        <translation>파일에서 복원…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Choose one on another disk, so that they outlive this one.</source>
        <translation>이 디스크가 고장 나도 남도록 다른 디스크의 폴더를 고르세요.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>There is no backup yet.</source>
        <translation>아직 백업이 없습니다.</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>복원…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Your backups</source>
        <translation>내 백업</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>백업하는 중…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>백업 저장</translation>
    </message>
    <message>
        <source>Folder for automatic backups</source>
        <translation>자동 백업 폴더</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>{name} 파일을 저장했습니다.</translation>
    </message>
    <message>
        <source>A replaced profile that could not be read</source>
        <translation>읽을 수 없어 교체된 프로필</translation>
    </message>
    <message>
        <source>Erasing does not reach it · {name}</source>
        <translation>영구 삭제가 적용되지 않음 · {name}</translation>
    </message>
    <message>
        <source>{path} is deleted for good, with any memory that only it holds.</source>
        <translation>{path} 백업이 완전히 삭제되며, 거기에만 있는 기억도 함께 사라집니다.</translation>
    </message>
    <message>
        <source>Delete this backup?</source>
        <translation>이 백업을 삭제할까요?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
</context>
<context>
    <name>BackupWatch</name>
    <message>
        <source>Open Backups</source>
        <translation>백업 열기</translation>
    </message>
    <message>
        <source>I have looked</source>
        <translation>확인했습니다</translation>
    </message>
    <message>
        <source>The automatic backup was not made. {cause}</source>
        <translation>자동 백업을 만들지 못했습니다. {cause}</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Bicameral backups (*{suffix});;All files (*)</source>
        <translation>Bicameral 백업 (*{suffix});;모든 파일 (*)</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>Bars</name>
    <message>
        <source>Requests by day. Left and Right choose a day.</source>
        <translation>날짜별 요청. 왼쪽, 오른쪽 화살표 키로 날짜를 고릅니다.</translation>
    </message>
    <message>
        <source>Nothing left</source>
        <translation>나간 요청 없음</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>Nothing left in these 30 days</source>
        <translation>이 30일 동안 나간 요청이 없습니다</translation>
    </message>
    <message>
        <source>Busiest day: {count}</source>
        <translation>하루 최대 {count}건</translation>
    </message>
</context>
<context>
    <name>BodyView</name>
    <message>
        <source>The request, readable</source>
        <translation>읽기 쉽게 정리한 요청</translation>
    </message>
    <message>
        <source>The request, raw</source>
        <translation>요청 원본</translation>
    </message>
    <message>
        <source>No text was sent; Raw shows the address.</source>
        <translation>보낸 텍스트가 없습니다. 주소는 ‘원본’에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Readable</source>
        <translation>읽기 쉽게</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>원본</translation>
    </message>
    <message>
        <source>Copy the exact body</source>
        <translation>본문 그대로 복사</translation>
    </message>
</context>
<context>
    <name>BorderlineDialog</name>
    <message>
        <source>Keep it here</source>
        <translation>여기에 두기</translation>
    </message>
    <message>
        <source>Send this once…</source>
        <translation>이번만 보내기…</translation>
    </message>
    <message>
        <source>This isn&apos;t private…</source>
        <translation>사적인 내용 아님…</translation>
    </message>
</context>
<context>
    <name>BrowserTab</name>
    <message>
        <source>Review one by one</source>
        <translation>하나씩 검토</translation>
    </message>
    <message>
        <source>Discard your edit?</source>
        <translation>편집한 내용을 버릴까요?</translation>
    </message>
    <message>
        <source>An edit to a memory is not saved yet.</source>
        <translation>기억을 편집한 내용이 아직 저장되지 않았습니다.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>That memory is gone, or hidden by the curtain.</source>
        <translation>그 기억은 없어졌거나 커튼에 가려져 있습니다.</translation>
    </message>
</context>
<context>
    <name>BugDialog</name>
    <message>
        <source>Something went wrong</source>
        <translation>문제가 발생했습니다</translation>
    </message>
    <message>
        <source>This is a fault in Bicameral, and the last action may not have finished. The details show only where it happened: they hold none of your messages, memories or keys, and are not sent anywhere.</source>
        <translation>Bicameral의 오류이며, 마지막 작업이 끝나지 않았을 수 있습니다. 세부 정보에는 오류가 난 위치만 나옵니다. 메시지나 기억, 키는 들어 있지 않으며 어디로도 전송되지 않습니다.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>세부 정보</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>세부 정보 복사</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>복사됨</translation>
    </message>
</context>
<context>
    <name>CaptureDialog</name>
    <message>
        <source>Quick capture</source>
        <translation>빠른 메모</translation>
    </message>
    <message>
        <source>What should Bicameral remember?</source>
        <translation>Bicameral이 무엇을 기억하면 될까요?</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>기억</translation>
    </message>
    <message>
        <source>Always keep this private</source>
        <translation>항상 비공개로 두기</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>기억하기</translation>
    </message>
    <message>
        <source>Remembered.</source>
        <translation>기억했습니다.</translation>
    </message>
    <message>
        <source>Remembered in {hemisphere}.</source>
        <translation>{hemisphere} 영역에 기억했습니다.</translation>
    </message>
</context>
<context>
    <name>ChangeDetail</name>
    <message>
        <source>Accept (A)</source>
        <translation>수락 (A)</translation>
    </message>
    <message>
        <source>Edit (E)</source>
        <translation>편집 (E)</translation>
    </message>
    <message>
        <source>Reject (R)</source>
        <translation>거절 (R)</translation>
    </message>
    <message>
        <source>Revert (U)</source>
        <translation>되돌리기 (U)</translation>
    </message>
    <message>
        <source>Author: {author}</source>
        <translation>작성자: {author}</translation>
    </message>
    <message>
        <source>The linter passed it. {percent}% of its content is in the evidence.</source>
        <translation>검사기를 통과했습니다. 내용의 {percent}%가 근거에 있습니다.</translation>
    </message>
    <message>
        <source>The linter rejected it, so the originals stay. Grounding: {percent}%.</source>
        <translation>검사기가 거절하여 원래 기억이 그대로 남습니다. 근거 일치율은 {percent}%입니다.</translation>
    </message>
    <message>
        <source>Not in the evidence: {words}</source>
        <translation>근거에 없는 말: {words}</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>근거</translation>
    </message>
    <message>
        <source>Show in Memory</source>
        <translation>‘기억’에서 보기</translation>
    </message>
</context>
<context>
    <name>ChangesTab</name>
    <message>
        <source>Dreams</source>
        <translation>꿈</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>바뀐 것이 없습니다.</translation>
    </message>
    <message>
        <source>What changed since</source>
        <translation>이 날짜 이후의 변경 사항</translation>
    </message>
    <message>
        <source>Revert this dream</source>
        <translation>이 꿈 되돌리기</translation>
    </message>
    <message>
        <source>No dream has changed anything yet</source>
        <translation>아직 꿈이 바꾼 것이 없습니다</translation>
    </message>
    <message>
        <source>While you are away, Bicameral merges duplicates, links related memories and prunes what is never used. Every change is shown here, and can be reverted.</source>
        <translation>자리를 비운 사이 Bicameral이 겹치는 기억을 합치고, 관련된 기억을 잇고, 쓰이지 않는 기억을 정리합니다. 바뀐 내용은 모두 여기에 표시되며 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>나란히</translation>
    </message>
    <message>
        <source>Inline</source>
        <translation>한 줄로</translation>
    </message>
    <message>
        <source>How differences are shown</source>
        <translation>차이 표시 방식</translation>
    </message>
    <message>
        <source>Its changes are taken back, and will not be proposed again.</source>
        <translation>이 꿈이 바꾼 내용을 되돌리며, 다시 제안하지 않습니다.</translation>
    </message>
    <message>
        <source>Revert this dream?</source>
        <translation>이 꿈을 되돌릴까요?</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>아무것도 바꾸지 않음</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>검토할 항목</translation>
    </message>
    <message>
        <source>{count} waiting</source>
        <translation>{count}건 대기 중</translation>
    </message>
    <message>
        <source>Since {date}</source>
        <translation>{date} 이후</translation>
    </message>
    <message>
        <source>Every dream</source>
        <translation>모든 꿈</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Earlier</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>다음</translation>
    </message>
</context>
<context>
    <name>ChatCard</name>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>사용 중</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>체험용</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>추천</translation>
    </message>
    <message>
        <source>A file that you added.</source>
        <translation>직접 추가한 파일입니다.</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} 제거</translation>
    </message>
    <message>
        <source>Get {name}</source>
        <translation>{name} 받기</translation>
    </message>
    <message>
        <source>Found in {app}, and used where it lies.</source>
        <translation>{app}에서 찾았으며, 파일을 옮기지 않고 사용합니다.</translation>
    </message>
    <message>
        <source>{size} on disk · needs about {ram} of RAM</source>
        <translation>디스크 {size} · RAM 약 {ram} 필요</translation>
    </message>
    <message>
        <source>{done} of {size} downloaded · needs about {ram} of RAM</source>
        <translation>{size} 중 {done} 받음 · RAM 약 {ram} 필요</translation>
    </message>
    <message>
        <source>{size} download · needs about {ram} of RAM</source>
        <translation>다운로드 {size} · RAM 약 {ram} 필요</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>이어서 하기</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>다운로드</translation>
    </message>
    <message>
        <source>That is more RAM than this computer can spare.</source>
        <translation>이 컴퓨터의 RAM으로는 부족합니다.</translation>
    </message>
    <message>
        <source>That much RAM is not free now; close other programs first.</source>
        <translation>지금은 RAM 여유가 부족합니다. 먼저 다른 프로그램을 닫으세요.</translation>
    </message>
    <message>
        <source>It does not speak your language.</source>
        <translation>사용 중인 언어를 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>It has no chat template, so it gets a plain transcript and may ramble.</source>
        <translation>대화 템플릿이 없어 대화 내용을 일반 텍스트로 받으므로 횡설수설할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>ChatHeader</name>
    <message>
        <source>Show or hide the conversations</source>
        <translation>대화 목록 보이기/숨기기</translation>
    </message>
    <message>
        <source>Show or hide context and tasks</source>
        <translation>컨텍스트와 할 일 보이기/숨기기</translation>
    </message>
    <message>
        <source>Rename, pin or delete</source>
        <translation>이름 바꾸기, 고정, 삭제</translation>
    </message>
    <message>
        <source>Back to safe</source>
        <translation>안전으로 돌아가기</translation>
    </message>
    <message>
        <source>Route each message again. A provider sees only the safe turns.</source>
        <translation>다시 메시지마다 분류합니다. 제공업체는 안전한 메시지만 봅니다.</translation>
    </message>
    <message>
        <source>That wasn&apos;t private…</source>
        <translation>사적인 내용이 아니었음…</translation>
    </message>
    <message>
        <source>End…</source>
        <translation>끝내기…</translation>
    </message>
    <message>
        <source>Off the record</source>
        <translation>기록 안 함</translation>
    </message>
    <message>
        <source>Nothing is saved or remembered.</source>
        <translation>아무것도 저장하거나 기억하지 않습니다.</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>비공개</translation>
    </message>
    <message>
        <source>New messages stay here.</source>
        <translation>새 메시지는 여기에만 남습니다.</translation>
    </message>
</context>
<context>
    <name>ChatPane</name>
    <message>
        <source>New chat</source>
        <translation>새 대화</translation>
    </message>
    <message>
        <source>New private chat</source>
        <translation>새 비공개 대화</translation>
    </message>
    <message>
        <source>New chat off the record</source>
        <translation>기록하지 않는 새 대화</translation>
    </message>
    <message>
        <source>Attach files…</source>
        <translation>파일 첨부…</translation>
    </message>
    <message>
        <source>Private on or off</source>
        <translation>비공개 켜기/끄기</translation>
    </message>
    <message>
        <source>Stop the reply</source>
        <translation>답변 중지</translation>
    </message>
    <message>
        <source>Context and tasks</source>
        <translation>컨텍스트와 할 일</translation>
    </message>
    <message>
        <source>Clear the context now</source>
        <translation>지금 컨텍스트 비우기</translation>
    </message>
</context>
<context>
    <name>CodeRow</name>
    <message>
        <source>Copy the code</source>
        <translation>코드 복사</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>text</source>
        <translation>텍스트</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>명령을 입력하세요</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>일치하는 명령이 없습니다.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Command palette…</source>
        <translation>명령 팔레트…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>Quick capture…</source>
        <translation>빠른 메모…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>설정…</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>잠금</translation>
    </message>
    <message>
        <source>Settings: {page}</source>
        <translation>설정: {page}</translation>
    </message>
    <message>
        <source>Back up and restore…</source>
        <translation>백업 및 복원…</translation>
    </message>
    <message>
        <source>Doctor…</source>
        <translation>진단…</translation>
    </message>
    <message>
        <source>Curtain: hide everything spicy</source>
        <translation>커튼: 민감한 내용 모두 가리기</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>글자 크게</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>글자 작게</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>기본 글자 크기</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>The wording is unchanged</source>
        <translation>문구는 그대로입니다</translation>
    </message>
    <message>
        <source>…and {count} more</source>
        <translation>…외 {count}개</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>변경 전후</translation>
    </message>
    <message>
        <source>These stay as they are</source>
        <translation>그대로 남는 기억</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>변경 전</translation>
    </message>
    <message>
        <source>Not in About you</source>
        <translation>내 정보에서 빠짐</translation>
    </message>
    <message>
        <source>In the archive</source>
        <translation>보관함에 있음</translation>
    </message>
    <message>
        <source>In the trash</source>
        <translation>휴지통에 있음</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>만료됨</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>추가됨</translation>
    </message>
    <message>
        <source>After</source>
        <translation>변경 후</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>제안됨</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>Attach text, Markdown or PDF, up to {size} MB</source>
        <translation>텍스트, Markdown, PDF 첨부(최대 {size}MB)</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>비공개</translation>
    </message>
    <message>
        <source>Keep this conversation on this computer</source>
        <translation>이 대화를 이 컴퓨터에만 두기</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>보내기</translation>
    </message>
    <message>
        <source>Write privately…</source>
        <translation>비공개로 쓰기…</translation>
    </message>
    <message>
        <source>Write a message…</source>
        <translation>메시지 쓰기…</translation>
    </message>
    <message>
        <source>A file is still being read.</source>
        <translation>아직 파일을 읽고 있습니다.</translation>
    </message>
    <message>
        <source>Wait for the reply to finish, or stop it.</source>
        <translation>답변이 끝날 때까지 기다리거나 답변을 중지하세요.</translation>
    </message>
    <message>
        <source>As it reads now, this goes to {provider}. Send it again if that is right.</source>
        <translation>지금 내용대로라면 {provider}에 전송됩니다. 괜찮다면 한 번 더 보내세요.</translation>
    </message>
</context>
<context>
    <name>ComposerNotices</name>
    <message>
        <source>Models</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>보내기 취소</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Sending replaces this message and the turns after it.</source>
        <translation>보내면 이 메시지와 그 뒤의 대화가 대체됩니다.</translation>
    </message>
    <message>
        <source>Your message is sent after this reply.</source>
        <translation>이 답변이 끝나면 메시지를 보냅니다.</translation>
    </message>
    <message>
        <source>Sent after this reply: {text}</source>
        <translation>이 답변이 끝나면 보냄: {text}</translation>
    </message>
    <message>
        <source>No local model is ready. This message will be saved, and wait for one.</source>
        <translation>준비된 로컬 모델이 없습니다. 이 메시지는 저장해 두었다가 모델이 준비되면 답합니다.</translation>
    </message>
    <message>
        <source>The local model does not know Korean. Expect a poor answer.</source>
        <translation>로컬 모델이 한국어를 모릅니다. 답변이 부실할 수 있습니다.</translation>
    </message>
    <message>
        <source>The local model does not know English. Expect a poor answer.</source>
        <translation>로컬 모델이 영어를 모릅니다. 답변이 부실할 수 있습니다.</translation>
    </message>
    <message>
        <source>The starter model is a toy, and is often wrong.</source>
        <translation>스타터 모델은 체험용이라 자주 틀립니다.</translation>
    </message>
</context>
<context>
    <name>ContextView</name>
    <message>
        <source>What it remembered</source>
        <translation>기억해 낸 내용</translation>
    </message>
    <message>
        <source>Nothing from memory.</source>
        <translation>기억에서 가져온 내용이 없습니다.</translation>
    </message>
    <message>
        <source>Back to your next message</source>
        <translation>다음 메시지로 돌아가기</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>원본</translation>
    </message>
    <message>
        <source>Show the whole array</source>
        <translation>전체 배열 보기</translation>
    </message>
    <message>
        <source>What it remembered for this reply</source>
        <translation>이 답변을 위해 기억해 낸 내용</translation>
    </message>
    <message>
        <source>What it remembers for your next message</source>
        <translation>다음 메시지를 위해 기억해 낸 내용</translation>
    </message>
    <message>
        <source>Given at {time}</source>
        <translation>{time}에 전달됨</translation>
    </message>
    <message>
        <source>With your next message</source>
        <translation>다음 메시지와 함께 전달</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>간단히</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>세부 정보</translation>
    </message>
    <message>
        <source>{tokens:,} of {window:,} tokens, from Safe alone.</source>
        <translation>{window:,}토큰 중 {tokens:,}토큰, 안전 영역만 사용.</translation>
    </message>
    <message>
        <source>{tokens:,} of {window:,} tokens, from Safe and Spicy.</source>
        <translation>{window:,}토큰 중 {tokens:,}토큰, 안전·민감 영역 사용.</translation>
    </message>
    <message>
        <source>The model counted {count:,}.</source>
        <translation>모델이 센 값은 {count:,}토큰입니다.</translation>
    </message>
    <message>
        <source>A private context is hidden while the curtain is drawn.</source>
        <translation>커튼을 친 동안에는 비공개 컨텍스트를 가립니다.</translation>
    </message>
    <message>
        <source>No context is kept for this reply.</source>
        <translation>이 답변의 컨텍스트는 보관되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The model remembers nothing: this is all it knows for one reply.</source>
        <translation>모델은 아무것도 기억하지 못합니다. 답변 하나를 쓸 때 아는 것은 이것이 전부입니다.</translation>
    </message>
    <message>
        <source>The messages array</source>
        <translation>메시지 배열</translation>
    </message>
</context>
<context>
    <name>ConversationExport</name>
    <message>
        <source>Copied as Markdown.</source>
        <translation>Markdown으로 복사했습니다.</translation>
    </message>
    <message>
        <source>Other programs can read the clipboard, and it may be synced to your other devices. The copy is listed in Audit, and erasing something later does not reach it.</source>
        <translation>다른 프로그램이 클립보드를 읽을 수 있고, 다른 기기와 동기화될 수도 있습니다. 복사한 사실은 감사에 기록되며, 나중에 영구 삭제해도 사본은 지워지지 않습니다.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>The file is not encrypted, so keep it out of synced folders. It is listed in Audit, and erasing something later does not reach it.</source>
        <translation>파일은 암호화되지 않으니 동기화 폴더에 두지 마세요. 저장한 사실은 감사에 기록되며, 나중에 영구 삭제해도 파일은 지워지지 않습니다.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Save as Markdown</source>
        <translation>Markdown으로 저장</translation>
    </message>
    <message>
        <source>Saved as Markdown.</source>
        <translation>Markdown으로 저장했습니다.</translation>
    </message>
    <message>
        <source>This conversation has private messages</source>
        <translation>이 대화에는 비공개 메시지가 있습니다</translation>
    </message>
</context>
<context>
    <name>ConversationMenu</name>
    <message>
        <source>Unpin</source>
        <translation>고정 해제</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Markdown으로 복사</translation>
    </message>
    <message>
        <source>Save as Markdown…</source>
        <translation>Markdown으로 저장…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Erase with its memories…</source>
        <translation>기억과 함께 영구 삭제…</translation>
    </message>
    <message>
        <source>End…</source>
        <translation>끝내기…</translation>
    </message>
    <message>
        <source>The name stays on this computer.</source>
        <translation>이름은 이 컴퓨터에만 남습니다.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>End this conversation?</source>
        <translation>이 대화를 끝낼까요?</translation>
    </message>
    <message>
        <source>End</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>It was never saved, so it cannot be brought back.</source>
        <translation>저장되지 않은 대화라서 되살릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Delete this conversation?</source>
        <translation>이 대화를 삭제할까요?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>The transcript cannot be brought back. What was remembered from it stays in Memory, and what was sent stays in Audit.</source>
        <translation>대화 내용은 되살릴 수 없습니다. 여기서 기억한 것은 ‘기억’에, 전송한 것은 ‘감사’에 남습니다.</translation>
    </message>
    <message>
        <source>Wait for the reply to finish, or stop it.</source>
        <translation>답변이 끝날 때까지 기다리거나 답변을 중지하세요.</translation>
    </message>
</context>
<context>
    <name>ConversationView</name>
    <message>
        <source>The curtain is drawn</source>
        <translation>커튼을 쳤습니다</translation>
    </message>
    <message>
        <source>Private turns and drafts are hidden until you lift it.</source>
        <translation>커튼을 걷을 때까지 비공개 메시지와 초안을 가립니다.</translation>
    </message>
    <message>
        <source>Off the record</source>
        <translation>기록 안 함</translation>
    </message>
    <message>
        <source>The local model answers, with your memories at hand. Nothing said here is saved, and it is gone when you end it or close Bicameral.</source>
        <translation>로컬 모델이 기억을 참고해 답합니다. 여기서 나눈 말은 저장되지 않으며, 대화를 끝내거나 Bicameral을 닫으면 사라집니다.</translation>
    </message>
    <message>
        <source>A private conversation</source>
        <translation>비공개 대화</translation>
    </message>
    <message>
        <source>The local model answers, and what you say is remembered only in Spicy.</source>
        <translation>로컬 모델이 답하며, 말한 내용은 민감 영역에만 기억됩니다.</translation>
    </message>
    <message>
        <source>What&apos;s on your mind?</source>
        <translation>무슨 생각을 하고 계신가요?</translation>
    </message>
    <message>
        <source>What you tell me is remembered. The line under the message shows where it will go before you send it.</source>
        <translation>들려주신 내용은 기억해 둡니다. 메시지가 어디로 가는지는 보내기 전에 입력란 아래에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>DependentsTree</name>
    <message>
        <source>What goes with it</source>
        <translation>함께 처리되는 항목</translation>
    </message>
    <message>
        <source>Records that always go with it</source>
        <translation>항상 함께 처리되는 기록</translation>
    </message>
    <message>
        <source>And {count} more</source>
        <translation>외 {count}개</translation>
    </message>
    <message>
        <source>Hidden behind the curtain</source>
        <translation>커튼에 가려짐</translation>
    </message>
    <message>
        <source>Other spellings</source>
        <translation>다른 표기</translation>
    </message>
    <message>
        <source>Short forms</source>
        <translation>줄인 이름</translation>
    </message>
    <message>
        <source>Memories</source>
        <translation>기억</translation>
    </message>
    <message>
        <source>Messages and replies</source>
        <translation>메시지와 답변</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>문서</translation>
    </message>
    <message>
        <source>Always-private entries, which go on guarding it</source>
        <translation>계속 보호할 항상 비공개 항목</translation>
    </message>
    <message>
        <source>Requests in the ledger</source>
        <translation>장부의 요청</translation>
    </message>
    <message>
        <source>Where you said it</source>
        <translation>이 말을 한 곳</translation>
    </message>
    <message>
        <source>Replies that were given it</source>
        <translation>이 내용을 전달받은 답변</translation>
    </message>
    <message>
        <source>Later replies in the same conversation</source>
        <translation>같은 대화의 이후 답변</translation>
    </message>
    <message>
        <source>Messages that repeat its words</source>
        <translation>같은 말을 되풀이한 메시지</translation>
    </message>
    <message>
        <source>Memories made from it</source>
        <translation>여기서 만들어진 기억</translation>
    </message>
    <message>
        <source>Memories that were merged into it</source>
        <translation>여기에 병합된 기억</translation>
    </message>
    <message>
        <source>Insights and summaries written from it</source>
        <translation>이를 바탕으로 쓴 통찰과 요약</translation>
    </message>
    <message>
        <source>Memories that say the same</source>
        <translation>같은 내용의 기억</translation>
    </message>
    <message>
        <source>Other memories with the same words</source>
        <translation>같은 단어가 들어 있는 다른 기억</translation>
    </message>
    <message>
        <source>Similar memories in Safe</source>
        <translation>안전 영역의 비슷한 기억</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>할 일</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>초안</translation>
    </message>
    <message>
        <source>Routing corrections</source>
        <translation>분류 정정</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>사실</translation>
    </message>
    <message>
        <source>Lines on the core sheet</source>
        <translation>핵심 시트의 항목</translation>
    </message>
    <message>
        <source>Conversation titles</source>
        <translation>대화 제목</translation>
    </message>
    <message>
        <source>Relay notes</source>
        <translation>릴레이 메모</translation>
    </message>
    <message>
        <source>Entries in the history</source>
        <translation>변경 기록의 항목</translation>
    </message>
    <message>
        <source>Earlier wordings</source>
        <translation>이전 문구</translation>
    </message>
    <message>
        <source>Tool results</source>
        <translation>도구 결과</translation>
    </message>
    <message>
        <source>Its place in stored prompts</source>
        <translation>저장된 프롬프트에 들어간 부분</translation>
    </message>
    <message>
        <source>Its words in other memories&apos; receipts</source>
        <translation>다른 기억의 원문에 들어간 부분</translation>
    </message>
    <message>
        <source>Other records</source>
        <translation>기타 기록</translation>
    </message>
</context>
<context>
    <name>DestinationCard</name>
    <message>
        <source>Things told: {count}</source>
        <translation>알려 준 내용 {count}개</translation>
    </message>
    <message>
        <source>Stand-ins: {count}</source>
        <translation>대체 표시 {count}개</translation>
    </message>
    <message>
        <source>Nothing about you</source>
        <translation>나에 대한 내용 없음</translation>
    </message>
    <message>
        <source>Requests: {count}, last on {day}</source>
        <translation>요청 {count}건, 마지막 {day}</translation>
    </message>
</context>
<context>
    <name>DiffView</name>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
</context>
<context>
    <name>DisclosureDetail</name>
    <message>
        <source>The words, as they were sent</source>
        <translation>보낸 그대로의 글</translation>
    </message>
    <message>
        <source>Show its requests</source>
        <translation>요청 보기</translation>
    </message>
    <message>
        <source>Move to Spicy…</source>
        <translation>민감 영역으로 이동…</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>영구 삭제…</translation>
    </message>
    <message>
        <source>Requests to {name}: {count}. First sent {first}, last sent {last}.</source>
        <translation>{name}에 보낸 요청: {count}건. 처음 {first}, 마지막 {last}.</translation>
    </message>
    <message>
        <source>Withheld: {kinds}. A stand-in went in its place.</source>
        <translation>보내지 않음: {kinds}. 대체 표시를 대신 보냈습니다.</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>다시 보내기 허용</translation>
    </message>
    <message>
        <source>Stop sending</source>
        <translation>보내기 중지</translation>
    </message>
    <message>
        <source>It may be sent again.</source>
        <translation>다시 보낼 수 있습니다.</translation>
    </message>
    <message>
        <source>No provider is sent it any more.</source>
        <translation>이제 어느 제공업체에도 보내지 않습니다.</translation>
    </message>
</context>
<context>
    <name>DisclosureTree</name>
    <message>
        <source>What it was told</source>
        <translation>알려 준 내용</translation>
    </message>
    <message>
        <source>First</source>
        <translation>처음</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>마지막</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>횟수</translation>
    </message>
    <message>
        <source>Show more ({count})</source>
        <translation>더 보기 ({count})</translation>
    </message>
</context>
<context>
    <name>Dispatch</name>
    <message>
        <source>{reason} If you keep it here, the local model answers and the conversation turns private.</source>
        <translation>{reason} 여기에 두면 로컬 모델이 답하고 대화가 비공개로 바뀝니다.</translation>
    </message>
    <message>
        <source>Is this private?</source>
        <translation>사적인 내용인가요?</translation>
    </message>
    <message>
        <source>Bicameral cannot check what an image shows. If you keep it here, the local model answers without seeing it. Either way it is kept in Spicy.</source>
        <translation>Bicameral은 이미지의 내용을 검사할 수 없습니다. 여기에 두면 로컬 모델이 이미지를 보지 않고 답합니다. 어느 쪽이든 민감 영역에 보관됩니다.</translation>
    </message>
    <message>
        <source>Send the image to {provider}?</source>
        <translation>{provider}에 이미지를 보낼까요?</translation>
    </message>
    <message>
        <source>This is everything that would leave. The message, its reply and anything remembered from it stay in Spicy, and are not sent again.</source>
        <translation>나가는 내용의 전부입니다. 메시지와 답변, 여기서 기억한 내용은 민감 영역에 남고 다시 보내지 않습니다.</translation>
    </message>
    <message>
        <source>This is everything that would leave. The message is then kept in Safe, so it may be sent again, and the router learns from it.</source>
        <translation>나가는 내용의 전부입니다. 메시지는 안전 영역에 보관되어 다시 보내질 수 있고, 분류기가 이를 학습합니다.</translation>
    </message>
    <message>
        <source>Wait for the reply to finish, or stop it.</source>
        <translation>답변이 끝날 때까지 기다리거나 답변을 중지하세요.</translation>
    </message>
    <message>
        <source>Send it as safe?</source>
        <translation>안전한 메시지로 보낼까요?</translation>
    </message>
    <message>
        <source>The local model answers it now. It is kept in Safe, so a cloud model may be shown it later.</source>
        <translation>지금은 로컬 모델이 답합니다. 안전 영역에 보관되므로 나중에 클라우드 모델에 전달될 수 있습니다.</translation>
    </message>
    <message>
        <source>Send as safe</source>
        <translation>안전으로 보내기</translation>
    </message>
</context>
<context>
    <name>DoctorPage</name>
    <message>
        <source>Checks your keys, files, indexes, models, ledger and backups. Rebuilding the indexes changes no memory; try it if a search misses something that is there.</source>
        <translation>키, 파일, 색인, 모델, 장부, 백업을 점검합니다. 색인을 다시 만들어도 기억은 바뀌지 않으니, 분명히 있는 내용이 검색되지 않을 때 해 보세요.</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>지금 점검</translation>
    </message>
    <message>
        <source>Rebuild indexes</source>
        <translation>색인 다시 만들기</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>점검하는 중…</translation>
    </message>
    <message>
        <source>Something is wrong; see below.</source>
        <translation>문제가 있습니다. 아래를 확인하세요.</translation>
    </message>
    <message>
        <source>Nothing is broken, but something below deserves a look.</source>
        <translation>고장 난 곳은 없지만 아래에 살펴볼 항목이 있습니다.</translation>
    </message>
    <message>
        <source>Everything is in order.</source>
        <translation>모두 정상입니다.</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>정상</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제</translation>
    </message>
</context>
<context>
    <name>Downloads</name>
    <message>
        <source>The embedder is ready.</source>
        <translation>임베딩 모델이 준비되었습니다.</translation>
    </message>
    <message>
        <source>The local model is ready.</source>
        <translation>로컬 모델이 준비되었습니다.</translation>
    </message>
</context>
<context>
    <name>DreamsPane</name>
    <message>
        <source>Dream now</source>
        <translation>지금 꿈꾸기</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Dry run of a dream</source>
        <translation>꿈 미리 보기</translation>
    </message>
    <message>
        <source>See what a dream would do, and change nothing</source>
        <translation>아무것도 바꾸지 않고 꿈이 할 일만 미리 보기</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>정리</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>기억 상태</translation>
    </message>
    <message>
        <source>Dreams</source>
        <translation>꿈</translation>
    </message>
    <message>
        <source>Memories left for the next dream to look through: {count}.</source>
        <translation>다음 꿈에서 살펴볼 기억: {count}개.</translation>
    </message>
    <message>
        <source>Dreaming…</source>
        <translation>꿈꾸는 중…</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>바꿀 것이 없었습니다.</translation>
    </message>
    <message>
        <source>A dream would change nothing now.</source>
        <translation>지금은 꿈을 꾸어도 바뀔 것이 없습니다.</translation>
    </message>
    <message>
        <source>The dream gave way to a chat. The next one goes on from there.</source>
        <translation>대화가 시작되어 꿈을 멈췄습니다. 다음 꿈에서 이어 갑니다.</translation>
    </message>
    <message>
        <source>Part of the dream was left for later. {reason}</source>
        <translation>꿈의 일부를 나중으로 미뤘습니다. {reason}</translation>
    </message>
    <message>
        <source>Dream now, and let even the starter model write</source>
        <translation>지금 꿈꾸기(스타터 모델의 작성도 허용)</translation>
    </message>
    <message>
        <source>Dream settings…</source>
        <translation>꿈 설정…</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Message</source>
        <translation>메시지</translation>
    </message>
</context>
<context>
    <name>EmbedderCard</name>
    <message>
        <source>Change the embedder…</source>
        <translation>임베딩 모델 변경…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>준비됨</translation>
    </message>
    <message>
        <source>Multilingual MiniLM</source>
        <translation>다국어 MiniLM</translation>
    </message>
    <message>
        <source>Finds memories by meaning, and tells private messages from safe ones.</source>
        <translation>기억을 의미로 찾고, 사적인 메시지와 안전한 메시지를 구별합니다.</translation>
    </message>
    <message>
        <source>{size} download</source>
        <translation>다운로드 {size}</translation>
    </message>
    <message>
        <source>Your own choice of embedder.</source>
        <translation>직접 고른 임베딩 모델입니다.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>이어서 하기</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>다운로드</translation>
    </message>
    <message>
        <source>It runs on sentence-transformers, which starts slowly and takes more RAM.</source>
        <translation>sentence-transformers로 실행되어 시작이 느리고 RAM을 더 많이 씁니다.</translation>
    </message>
</context>
<context>
    <name>EmbedderDialog</name>
    <message>
        <source>Change the embedder</source>
        <translation>임베딩 모델 변경</translation>
    </message>
    <message>
        <source>Give a sentence-transformers model: its name on the Hugging Face hub, or a folder. Every memory is embedded again, and keyword search works meanwhile. Routing was measured only with the built-in embedder, and may miss more private messages with another.</source>
        <translation>sentence-transformers 모델의 Hugging Face 허브 이름이나 폴더를 입력하세요. 모든 기억을 다시 임베딩하며, 그동안에도 키워드 검색은 됩니다. 분류 성능은 기본 임베딩 모델로만 측정했으므로, 다른 모델에서는 사적인 메시지를 더 많이 놓칠 수 있습니다.</translation>
    </message>
    <message>
        <source>Use this embedder</source>
        <translation>이 임베딩 모델 사용</translation>
    </message>
    <message>
        <source>Hub name or folder</source>
        <translation>허브 이름 또는 폴더</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>폴더…</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>기본 모델</translation>
    </message>
    <message>
        <source>Choose the model&apos;s folder</source>
        <translation>모델 폴더 선택</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>That did not work</source>
        <translation>작업을 마치지 못했습니다</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Write your memories, conversations and tasks to one file.</source>
        <translation>기억과 대화, 할 일을 파일 하나로 저장합니다.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>JSON Lines, which can be imported again</source>
        <translation>JSON Lines(다시 가져올 수 있음)</translation>
    </message>
    <message>
        <source>Markdown, for reading</source>
        <translation>Markdown(읽기용)</translation>
    </message>
    <message>
        <source>Include Spicy (private), and imports not released</source>
        <translation>민감 영역(비공개)과 아직 옮기지 않은 가져온 항목 포함</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>이 파일을 덮어쓸까요?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작하는 중…</translation>
    </message>
    <message>
        <source>Exported to {name}. Memories: {count}.</source>
        <translation>{name} 파일로 기억 {count}개를 내보냈습니다.</translation>
    </message>
</context>
<context>
    <name>FactDetail</name>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>만료시키기</translation>
    </message>
    <message>
        <source>Still true</source>
        <translation>여전히 맞음</translation>
    </message>
    <message>
        <source>Add to sheet</source>
        <translation>시트에 추가</translation>
    </message>
    <message>
        <source>About someone else…</source>
        <translation>다른 사람에 대한 사실…</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>분리</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>연결 관계</translation>
    </message>
    <message>
        <source>A private message changed this. Cloud models are still given it.</source>
        <translation>비공개 메시지로 바뀐 사실입니다. 클라우드 모델에는 여전히 이 내용이 전달됩니다.</translation>
    </message>
    <message>
        <source>Said once</source>
        <translation>한 번 말함</translation>
    </message>
    <message>
        <source>Said {count} times</source>
        <translation>{count}번 말함</translation>
    </message>
    <message>
        <source>found by {model}</source>
        <translation>{model} 모델이 찾음</translation>
    </message>
    <message>
        <source>Said</source>
        <translation>한 말</translation>
    </message>
    <message>
        <source>Put in doubt</source>
        <translation>불확실해짐</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>만료됨</translation>
    </message>
    <message>
        <source>Also known as {names}</source>
        <translation>다른 이름: {names}</translation>
    </message>
    <message>
        <source>Added to the core sheet.</source>
        <translation>핵심 시트에 추가했습니다.</translation>
    </message>
    <message>
        <source>Names separated.</source>
        <translation>이름을 분리했습니다.</translation>
    </message>
</context>
<context>
    <name>FactGraph</name>
    <message>
        <source>Connections</source>
        <translation>연결 관계</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>Merge people</source>
        <translation>인물 병합</translation>
    </message>
    <message>
        <source>The facts of both names are joined. You can separate them again.</source>
        <translation>두 이름의 사실을 하나로 합칩니다. 나중에 다시 분리할 수 있습니다.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>병합</translation>
    </message>
    <message>
        <source>Add a fact</source>
        <translation>사실 추가</translation>
    </message>
    <message>
        <source>It goes to Spicy if it looks private.</source>
        <translation>사적으로 보이면 민감에 저장됩니다.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>About whom</source>
        <translation>누구에 대해</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>관계</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Whom is this about?</source>
        <translation>누구에 대한 사실인가요?</translation>
    </message>
    <message>
        <source>Write a name, or leave it empty for yourself.</source>
        <translation>이름을 쓰세요. 본인이면 비워 두세요.</translation>
    </message>
    <message>
        <source>Fact saved in Safe.</source>
        <translation>사실을 안전 영역에 저장했습니다.</translation>
    </message>
    <message>
        <source>Fact saved in Spicy.</source>
        <translation>사실을 민감 영역에 저장했습니다.</translation>
    </message>
    <message>
        <source>Your {role}</source>
        <translation>내 {role}</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>유효</translation>
    </message>
    <message>
        <source>Doubted</source>
        <translation>불확실</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>만료됨</translation>
    </message>
    <message>
        <source>Open this memory</source>
        <translation>이 기억 열기</translation>
    </message>
    <message>
        <source>Edit fact</source>
        <translation>사실 편집</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Fact updated.</source>
        <translation>사실을 고쳤습니다.</translation>
    </message>
    <message>
        <source>That looks private, so it was saved in Spicy. See Review.</source>
        <translation>사적인 내용으로 보여 민감 영역에 저장했습니다. ‘검토’를 확인하세요.</translation>
    </message>
    <message>
        <source>Fact retired.</source>
        <translation>사실을 만료시켰습니다.</translation>
    </message>
    <message>
        <source>Marked as still true.</source>
        <translation>여전히 맞는 사실로 표시했습니다.</translation>
    </message>
</context>
<context>
    <name>FactsTab</name>
    <message>
        <source>Search facts</source>
        <translation>사실 검색</translation>
    </message>
    <message>
        <source>Show retired</source>
        <translation>만료된 사실 표시</translation>
    </message>
    <message>
        <source>Merge people…</source>
        <translation>인물 병합…</translation>
    </message>
    <message>
        <source>Add a fact…</source>
        <translation>사실 추가…</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>사실</translation>
    </message>
    <message>
        <source>No facts match</source>
        <translation>일치하는 사실이 없습니다</translation>
    </message>
    <message>
        <source>Try fewer words.</source>
        <translation>단어를 줄여 보세요.</translation>
    </message>
    <message>
        <source>Mention where you live or who your sister is, and it appears here.</source>
        <translation>사는 곳이나 가족 이야기를 하면 여기에 나타납니다.</translation>
    </message>
    <message>
        <source>No facts yet</source>
        <translation>아직 사실이 없습니다</translation>
    </message>
    <message>
        <source>Changed in Spicy</source>
        <translation>민감 영역에서 바뀜</translation>
    </message>
    <message>
        <source>There are not two people to merge yet.</source>
        <translation>병합하려면 인물이 두 명 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>People merged.</source>
        <translation>인물을 병합했습니다.</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>View</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Search memories</source>
        <translation>기억 검색</translation>
    </message>
    <message>
        <source>By meaning</source>
        <translation>의미로</translation>
    </message>
    <message>
        <source>By words</source>
        <translation>단어로</translation>
    </message>
    <message>
        <source>Search by</source>
        <translation>검색 방식</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>From</source>
        <translation>시작일</translation>
    </message>
    <message>
        <source>To</source>
        <translation>종료일</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>필터 지우기</translation>
    </message>
    <message>
        <source>All memories</source>
        <translation>모든 기억</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>고정됨</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>검토 안 함</translation>
    </message>
    <message>
        <source>Looks like junk</source>
        <translation>불필요해 보이는 기억</translation>
    </message>
    <message>
        <source>Looks alike</source>
        <translation>비슷해 보이는 기억</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>수신함</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>휴지통</translation>
    </message>
    <message>
        <source>Any category</source>
        <translation>모든 범주</translation>
    </message>
    <message>
        <source>Any author</source>
        <translation>모든 작성자</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>모든 날짜</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>최근 7일</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>최근 30일</translation>
    </message>
    <message>
        <source>Last 365 days</source>
        <translation>최근 365일</translation>
    </message>
    <message>
        <source>Between dates</source>
        <translation>기간 지정</translation>
    </message>
    <message>
        <source>Any importance</source>
        <translation>모든 중요도</translation>
    </message>
    <message>
        <source>High (8 to 10)</source>
        <translation>높음(8~10)</translation>
    </message>
    <message>
        <source>Medium (5 to 7)</source>
        <translation>보통(5~7)</translation>
    </message>
    <message>
        <source>Low (1 to 4)</source>
        <translation>낮음(1~4)</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>두 영역 모두</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>모든 종류</translation>
    </message>
    <message>
        <source>Hemisphere</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>범주</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>작성자</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>중요도</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>나간 적 있음</translation>
    </message>
    <message>
        <source>Never left</source>
        <translation>나간 적 없음</translation>
    </message>
    <message>
        <source>Left or not</source>
        <translation>전송 여부 무관</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>최신순</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>관련도순</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>오래된 순</translation>
    </message>
    <message>
        <source>Last added</source>
        <translation>최근 추가순</translation>
    </message>
    <message>
        <source>Most important</source>
        <translation>중요도순</translation>
    </message>
    <message>
        <source>Most recalled</source>
        <translation>자주 떠올린 순</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>필터</translation>
    </message>
</context>
<context>
    <name>FoldRow</name>
    <message>
        <source>Thinking</source>
        <translation>생각</translation>
    </message>
    <message>
        <source>A tool call was refused</source>
        <translation>도구 호출이 거부됨</translation>
    </message>
    <message>
        <source>Searched memory</source>
        <translation>기억을 검색함</translation>
    </message>
    <message>
        <source>Opened a receipt</source>
        <translation>원문을 열어 봄</translation>
    </message>
    <message>
        <source>Listed the tasks</source>
        <translation>할 일을 조회함</translation>
    </message>
    <message>
        <source>Remembered</source>
        <translation>기억함</translation>
    </message>
    <message>
        <source>Corrected a fact</source>
        <translation>사실을 바로잡음</translation>
    </message>
    <message>
        <source>Added a task</source>
        <translation>할 일을 추가함</translation>
    </message>
    <message>
        <source>Finished a task</source>
        <translation>할 일을 완료함</translation>
    </message>
    <message>
        <source>Asked to forget</source>
        <translation>잊기를 요청함</translation>
    </message>
    <message>
        <source>Used a tool</source>
        <translation>도구를 사용함</translation>
    </message>
</context>
<context>
    <name>FooterRow</name>
    <message>
        <source>Copy the reply</source>
        <translation>답변 복사</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>다시 생성</translation>
    </message>
    <message>
        <source>What this reply was given</source>
        <translation>이 답변에 전달된 내용</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>이전 버전</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Ask the cloud without my details…</source>
        <translation>내 정보 없이 클라우드에 묻기…</translation>
    </message>
    <message>
        <source>Apply it to me, privately</source>
        <translation>비공개로 내 상황에 적용</translation>
    </message>
</context>
<context>
    <name>ForgetRow</name>
    <message>
        <source>Forget it</source>
        <translation>잊기</translation>
    </message>
    <message>
        <source>The model asks to forget “{text}”</source>
        <translation>모델이 이 기억을 잊자고 합니다: “{text}”</translation>
    </message>
</context>
<context>
    <name>HealthTab</name>
    <message>
        <source>Most recalled</source>
        <translation>가장 자주 떠올린 기억</translation>
    </message>
    <message>
        <source>Drift is the share of content words that differ from the original.</source>
        <translation>변형률은 주요 단어 가운데 원래 문구와 달라진 비율입니다.</translation>
    </message>
    <message>
        <source>No memory has been recalled in a chat yet.</source>
        <translation>아직 대화에서 떠올린 기억이 없습니다.</translation>
    </message>
    <message>
        <source>Matching too many unrelated questions</source>
        <translation>관련 없는 질문에 너무 자주 걸리는 기억</translation>
    </message>
    <message>
        <source>A memory that answers everything usually says little.</source>
        <translation>어떤 질문에나 들어맞는 기억은 대개 담긴 내용이 적습니다.</translation>
    </message>
    <message>
        <source>None do.</source>
        <translation>해당하는 기억이 없습니다.</translation>
    </message>
    <message>
        <source>{count} ({percent}%)</source>
        <translation>{count}개 ({percent}%)</translation>
    </message>
    <message>
        <source>Who wrote your memories</source>
        <translation>기억을 쓴 주체</translation>
    </message>
    <message>
        <source>No model has written any.</source>
        <translation>모델이 쓴 기억은 없습니다.</translation>
    </message>
    <message>
        <source>{author} · recalls: {times} · unrelated topics: {topics}</source>
        <translation>{author} · {times}번 떠올림 · 관련 없는 주제 {topics}개</translation>
    </message>
    <message>
        <source>Original wording</source>
        <translation>원래 문구</translation>
    </message>
    <message>
        <source>Drift {percent}%</source>
        <translation>변형률 {percent}%</translation>
    </message>
    <message>
        <source>Original: {text}</source>
        <translation>원래 문구: {text}</translation>
    </message>
    <message>
        <source>Restore the original</source>
        <translation>원래 문구로 복원</translation>
    </message>
    <message>
        <source>Show in Memory</source>
        <translation>‘기억’에서 보기</translation>
    </message>
    <message>
        <source>The original is back.</source>
        <translation>원래 문구로 돌아왔습니다.</translation>
    </message>
</context>
<context>
    <name>HeldBackBanner</name>
    <message>
        <source>Review…</source>
        <translation>검토…</translation>
    </message>
    <message>
        <source>Older items in Safe that look private: {count}. They are not sent.</source>
        <translation>안전 영역의 예전 항목 중 사적으로 보이는 것: {count}개. 이 항목은 전송하지 않습니다.</translation>
    </message>
    <message>
        <source>Items in Safe that hold an entry: {count}. They are not sent.</source>
        <translation>등록한 내용이 들어 있는 안전 영역 항목: {count}개. 이 항목은 전송하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>HeldBackDialog</name>
    <message>
        <source>Held back in Safe</source>
        <translation>안전 영역에서 전송 보류 중</translation>
    </message>
    <message>
        <source>Move to Spicy…</source>
        <translation>민감 영역으로 이동…</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>모두 해제</translation>
    </message>
    <message>
        <source>These aren&apos;t private</source>
        <translation>사적인 내용 아님</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>나중에 결정</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>모두 선택</translation>
    </message>
    <message>
        <source>Move these to Spicy?</source>
        <translation>이 항목을 민감 영역으로 옮길까요?</translation>
    </message>
    <message>
        <source>From now on only the local model sees them.</source>
        <translation>앞으로는 로컬 모델만 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Move to Spicy</source>
        <translation>민감 영역으로 이동</translation>
    </message>
</context>
<context>
    <name>Hemisphere</name>
    <message>
        <source>Safe</source>
        <translation>안전</translation>
    </message>
    <message>
        <source>Spicy · private</source>
        <translation>민감 · 비공개</translation>
    </message>
</context>
<context>
    <name>HemispheresStep</name>
    <message>
        <source>Everyday things: plans, work, tastes, the people you know. If you add a cloud model it may be shown these, and Audit lists every byte that was sent.</source>
        <translation>계획, 일, 취향, 아는 사람 같은 일상적인 내용입니다. 클라우드 모델을 추가하면 이 내용이 전달될 수 있으며, 보낸 것은 빠짐없이 ‘감사’에 기록됩니다.</translation>
    </message>
    <message>
        <source>Health, money, secrets, and anything you mark private. These never leave this computer: only the model that runs here reads them.</source>
        <translation>건강, 돈, 비밀, 그리고 비공개로 표시한 모든 내용입니다. 이 컴퓨터 밖으로 절대 나가지 않으며, 여기서 실행되는 모델만 읽습니다.</translation>
    </message>
    <message>
        <source>Sorting is automatic, and can be wrong. You see where a message will go before you send it, and can always make it private. When in doubt, it stays here.</source>
        <translation>분류는 자동이며 틀릴 수 있습니다. 메시지가 어디로 가는지 보내기 전에 볼 수 있고, 언제든 비공개로 바꿀 수 있습니다. 애매하면 여기에만 둡니다.</translation>
    </message>
    <message>
        <source>Welcome to Bicameral</source>
        <translation>Bicameral에 오신 것을 환영합니다</translation>
    </message>
    <message>
        <source>An assistant that remembers you. Its memory has two halves.</source>
        <translation>나를 기억하는 비서입니다. 기억은 두 영역으로 나뉩니다.</translation>
    </message>
    <message>
        <source>Read, correct or erase anything that it remembers.</source>
        <translation>기억하는 것은 무엇이든 읽고, 바로잡고, 영구 삭제할 수 있습니다.</translation>
    </message>
    <message>
        <source>It tidies up while you are away, and shows you every change.</source>
        <translation>자리를 비운 사이 기억을 정돈하고, 바뀐 내용을 모두 보여 줍니다.</translation>
    </message>
    <message>
        <source>Ask of any word whether it has ever left this computer.</source>
        <translation>어떤 단어든 이 컴퓨터 밖으로 나간 적이 있는지 확인할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>ImportDetail</name>
    <message>
        <source>What was not imported</source>
        <translation>가져오지 못한 항목</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>검토</translation>
    </message>
    <message>
        <source>Undo import…</source>
        <translation>가져오기 취소…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>이어서 하기</translation>
    </message>
    <message>
        <source>Which speaker is you?</source>
        <translation>어느 화자가 본인일까요?</translation>
    </message>
    <message>
        <source>That&apos;s me</source>
        <translation>본인으로 지정</translation>
    </message>
    <message>
        <source>Which speaker is you? Until you say, none of it becomes a fact about you.</source>
        <translation>어느 화자가 본인일까요? 고르기 전에는 어떤 말도 본인에 관한 사실이 되지 않습니다.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Not imported ({count})</source>
        <translation>가져오지 못함 ({count})</translation>
    </message>
    <message>
        <source>Release {count} to Safe</source>
        <translation>{count}개를 안전 영역으로 이동</translation>
    </message>
    <message>
        <source>Keep all private</source>
        <translation>모두 비공개로 두기</translation>
    </message>
    <message>
        <source>Memories: {count}</source>
        <translation>기억 {count}개</translation>
    </message>
    <message>
        <source>Conversations: {count}</source>
        <translation>대화 {count}개</translation>
    </message>
    <message>
        <source>Notes: {count}</source>
        <translation>노트 {count}개</translation>
    </message>
    <message>
        <source>Messages: {count}</source>
        <translation>메시지 {count}개</translation>
    </message>
    <message>
        <source>Here already: {count}</source>
        <translation>이미 있음 {count}개</translation>
    </message>
    <message>
        <source>Replaced: {count}</source>
        <translation>대체됨 {count}개</translation>
    </message>
    <message>
        <source>Skipped: {count}</source>
        <translation>건너뜀 {count}개</translation>
    </message>
    <message>
        <source>Files not read: {count}</source>
        <translation>읽지 않은 파일 {count}개</translation>
    </message>
    <message>
        <source>Conversations: {conversations}  ·  Notes: {documents}
Memories: {memories}  ·  Lines of About you: {about_you}
Released to Safe: {released}  ·  Kept private: {private}</source>
        <translation>대화: {conversations}  ·  노트: {documents}
기억: {memories}  ·  ‘내 정보’ 항목: {about_you}
안전 영역으로 보냄: {released}  ·  비공개 유지: {private}</translation>
    </message>
    <message>
        <source>What was learned</source>
        <translation>새로 알게 된 것</translation>
    </message>
    <message>
        <source>You can close this window and keep chatting; the work goes on.</source>
        <translation>이 창을 닫고 대화를 계속해도 작업은 이어집니다.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>작업하는 중…</translation>
    </message>
    <message>
        <source>Nothing is lost. Resume to go on from where it stopped.</source>
        <translation>잃어버린 것은 없습니다. 멈춘 곳부터 이어서 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Stopped partway</source>
        <translation>도중에 멈춤</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>가져온 목록</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>붙여넣기…</translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation>폴더 선택…</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>일이 먼저</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>월이 먼저</translation>
    </message>
    <message>
        <source>Exports and notes ({patterns});;All files (*)</source>
        <translation>내보낸 파일과 메모 ({patterns});;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>파일 가져오기</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>폴더 가져오기</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작하는 중…</translation>
    </message>
    <message>
        <source>Not everything was imported. Lift the curtain and try again to see why.</source>
        <translation>일부를 가져오지 못했습니다. 이유를 보려면 커튼을 걷고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The import needs your attention: see File › Import.</source>
        <translation>가져오기에 확인할 내용이 있습니다. 파일 › 가져오기를 여세요.</translation>
    </message>
    <message>
        <source>Nothing new was added. Here already, or erased by you: {count}.</source>
        <translation>새로 추가된 것이 없습니다. {count}개는 이미 있거나 직접 영구 삭제한 항목입니다.</translation>
    </message>
    <message>
        <source>Imported, but some records were skipped ({count}); see “Not imported”.</source>
        <translation>가져왔지만 {count}개는 건너뛰었습니다. ‘가져오지 못함’을 확인하세요.</translation>
    </message>
    <message>
        <source>Imported. It waits in Spicy until you review it.</source>
        <translation>가져왔습니다. 검토할 때까지 민감 영역에 둡니다.</translation>
    </message>
    <message>
        <source>Imported. All of it stays in Spicy.</source>
        <translation>가져왔습니다. 모두 민감 영역에 남습니다.</translation>
    </message>
    <message>
        <source>Its memories and conversations leave both Safe and Spicy, with your edits to them and whatever dreams made of them. The file itself is not touched, so you can import it again.</source>
        <translation>가져온 기억과 대화가 안전 영역과 민감 영역에서 모두 사라지며, 직접 편집한 내용과 꿈이 만든 내용도 함께 사라집니다. 파일은 그대로이므로 다시 가져올 수 있습니다.</translation>
    </message>
    <message>
        <source>Undo this import?</source>
        <translation>이 가져오기를 취소할까요?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>가져오기 취소</translation>
    </message>
    <message>
        <source>The import was undone.</source>
        <translation>가져오기를 취소했습니다.</translation>
    </message>
    <message>
        <source>Imports wait in Spicy. Lift the curtain to review them.</source>
        <translation>가져온 항목은 민감 영역에서 기다립니다. 검토하려면 커튼을 걷으세요.</translation>
    </message>
    <message>
        <source>Hidden by the curtain</source>
        <translation>커튼에 가려짐</translation>
    </message>
    <message>
        <source>An export of ChatGPT, Claude, Gemini or WhatsApp, your notes or journal, Word, PDF or CSV. It all waits in Spicy until you release what is safe.</source>
        <translation>ChatGPT, Claude, Gemini, WhatsApp의 내보내기 파일, 노트와 일기, Word, PDF, CSV를 가져올 수 있습니다. 안전한 항목을 보낼 때까지 모두 민감 영역에서 대기합니다.</translation>
    </message>
    <message>
        <source>Drop files or a folder here</source>
        <translation>파일이나 폴더를 여기에 놓으세요</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>검토할 항목</translation>
    </message>
</context>
<context>
    <name>KeyStep</name>
    <message>
        <source>Keep the key in the system keyring</source>
        <translation>시스템 키링에 키 보관</translation>
    </message>
    <message>
        <source>Looking for a keyring…</source>
        <translation>키링을 찾는 중…</translation>
    </message>
    <message>
        <source>Protect the key with a passphrase</source>
        <translation>암호로 키 보호</translation>
    </message>
    <message>
        <source>You type it each time Bicameral starts.</source>
        <translation>Bicameral을 시작할 때마다 입력합니다.</translation>
    </message>
    <message>
        <source>Lock your memories</source>
        <translation>기억 잠그기</translation>
    </message>
    <message>
        <source>Everything is stored encrypted. Choose where the key lives.</source>
        <translation>모든 내용은 암호화해 저장합니다. 키를 어디에 둘지 고르세요.</translation>
    </message>
    <message>
        <source>Create my profile</source>
        <translation>내 프로필 만들기</translation>
    </message>
    <message>
        <source>Creating…</source>
        <translation>만드는 중…</translation>
    </message>
    <message>
        <source>Bicameral opens whenever you are logged in.</source>
        <translation>로그인해 있으면 Bicameral이 바로 열립니다.</translation>
    </message>
    <message>
        <source>No secure keyring was found on this computer.</source>
        <translation>이 컴퓨터에서 안전한 키링을 찾지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>KnownTab</name>
    <message>
        <source>Reading the ledger…</source>
        <translation>장부를 읽는 중…</translation>
    </message>
    <message>
        <source>Nobody has been told anything</source>
        <translation>아직 아무에게도 알려 준 내용이 없습니다</translation>
    </message>
    <message>
        <source>What a provider is told about you is listed here, as it is sent.</source>
        <translation>제공업체에 알려 준 나에 대한 내용이 보낼 때마다 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Hidden behind the curtain</source>
        <translation>커튼에 가려짐</translation>
    </message>
    <message>
        <source>Lift the curtain to read it.</source>
        <translation>읽으려면 커튼을 걷으세요.</translation>
    </message>
    <message>
        <source>Nothing here matches</source>
        <translation>일치하는 내용이 없습니다</translation>
    </message>
    <message>
        <source>Try other words, or another card.</source>
        <translation>다른 단어로 검색하거나 다른 카드를 선택하세요.</translation>
    </message>
    <message>
        <source>Nothing about you</source>
        <translation>나에 대한 내용 없음</translation>
    </message>
    <message>
        <source>Its requests are in the Requests tab.</source>
        <translation>이 대상의 요청은 요청 탭에 있습니다.</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>범주</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>중요도</translation>
    </message>
    <message>
        <source>Episodic: an event. Semantic: a lasting fact. Procedural: an instruction.</source>
        <translation>경험: 있었던 일. 지식: 오래가는 사실. 절차: 지시 사항.</translation>
    </message>
    <message>
        <source>Of two memories that fit a question, the more important one comes first.</source>
        <translation>질문에 맞는 기억이 둘이면 더 중요한 쪽이 앞섭니다.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>변경…</translation>
    </message>
    <message>
        <source>New category…</source>
        <translation>새 범주…</translation>
    </message>
</context>
<context>
    <name>ListDetail</name>
    <message>
        <source>Select an item to see its details.</source>
        <translation>항목을 선택하면 자세한 내용이 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Bicameral (demo)</source>
        <translation>Bicameral(데모)</translation>
    </message>
    <message>
        <source>Locking…</source>
        <translation>잠그는 중…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>복원하는 중…</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Bicameral manual</source>
        <translation>Bicameral 설명서(영문)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>설명서 검색</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>No page has all of those words.</source>
        <translation>그 단어가 모두 들어 있는 페이지가 없습니다.</translation>
    </message>
</context>
<context>
    <name>MarkdownView</name>
    <message>
        <source>Only web and mail links can be opened</source>
        <translation>웹 링크와 메일 링크만 열 수 있습니다</translation>
    </message>
    <message>
        <source>Open this link?</source>
        <translation>이 링크를 열까요?</translation>
    </message>
    <message>
        <source>{address}

It opens outside Bicameral. Whatever is in the address goes to that site, and is not recorded in the audit.</source>
        <translation>{address}

Bicameral 밖에서 열립니다. 주소에 담긴 내용은 모두 그 사이트로 전달되며 감사 기록에는 남지 않습니다.</translation>
    </message>
    <message>
        <source>Open link</source>
        <translation>링크 열기</translation>
    </message>
</context>
<context>
    <name>Memories</name>
    <message>
        <source>Episodic</source>
        <translation>경험</translation>
    </message>
    <message>
        <source>Semantic</source>
        <translation>지식</translation>
    </message>
    <message>
        <source>Procedural</source>
        <translation>절차</translation>
    </message>
    <message>
        <source>Education</source>
        <translation>교육</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>가족</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>음식</translation>
    </message>
    <message>
        <source>General</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>건강</translation>
    </message>
    <message>
        <source>Hobbies</source>
        <translation>취미</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>집</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>신상</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>지시</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>돈</translation>
    </message>
    <message>
        <source>Pets</source>
        <translation>반려동물</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>계획</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>취향</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>인간관계</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>물건</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>여행</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>일</translation>
    </message>
    <message>
        <source>Model: {name}</source>
        <translation>모델: {name}</translation>
    </message>
    <message>
        <source>Assistant: {name}</source>
        <translation>비서: {name}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>A rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>An import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>A dream</source>
        <translation>꿈</translation>
    </message>
    <message>
        <source>Written by the model {name}</source>
        <translation>{name} 모델이 작성함</translation>
    </message>
    <message>
        <source>Stored by another assistant, {name}</source>
        <translation>다른 비서({name})가 저장함</translation>
    </message>
    <message>
        <source>Written by you</source>
        <translation>직접 작성함</translation>
    </message>
    <message>
        <source>Kept in your own words</source>
        <translation>내가 한 말 그대로 저장함</translation>
    </message>
    <message>
        <source>Imported from a file</source>
        <translation>파일에서 가져옴</translation>
    </message>
</context>
<context>
    <name>MemoryDetail</name>
    <message>
        <source>Look it up in Audit</source>
        <translation>‘감사’에서 찾아보기</translation>
    </message>
    <message>
        <source>Checking whether it has left…</source>
        <translation>나간 적이 있는지 확인하는 중…</translation>
    </message>
    <message>
        <source>No longer true, so it is recalled only for questions about the past.</source>
        <translation>더 이상 맞지 않는 내용이라 과거를 묻는 질문에만 떠올립니다.</translation>
    </message>
    <message>
        <source>said by {name}</source>
        <translation>말한 사람: {name}</translation>
    </message>
    <message>
        <source>In the trash</source>
        <translation>휴지통에 있음</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>수신함</translation>
    </message>
    <message>
        <source>In the archive</source>
        <translation>보관함에 있음</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>병합됨</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>고정됨</translation>
    </message>
    <message>
        <source>Recalled {count} times</source>
        <translation>{count}번 떠올림</translation>
    </message>
    <message>
        <source>Recalled once</source>
        <translation>한 번 떠올림</translation>
    </message>
    <message>
        <source>Never recalled</source>
        <translation>떠올린 적 없음</translation>
    </message>
    <message>
        <source>A memory it was made from: {verdict}</source>
        <translation>바탕이 된 기억: {verdict}</translation>
    </message>
</context>
<context>
    <name>MemoryEditor</name>
    <message>
        <source>Text of the memory</source>
        <translation>기억 내용</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Not saved yet. Ctrl+Enter saves.</source>
        <translation>아직 저장되지 않았습니다. Ctrl+Enter로 저장하세요.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Memory edited.</source>
        <translation>기억을 편집했습니다.</translation>
    </message>
</context>
<context>
    <name>MemoryList</name>
    <message>
        <source>Memories</source>
        <translation>기억</translation>
    </message>
</context>
<context>
    <name>MemoryModel</name>
    <message>
        <source>↗ Has left</source>
        <translation>↗ 나간 적 있음</translation>
    </message>
</context>
<context>
    <name>MemoryPane</name>
    <message>
        <source>About you</source>
        <translation>내 정보</translation>
    </message>
    <message>
        <source>Memories</source>
        <translation>기억</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>사실</translation>
    </message>
    <message>
        <source>People and places</source>
        <translation>사람과 장소</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>검토</translation>
    </message>
    <message>
        <source>Try a question</source>
        <translation>질문해 보기</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Add a memory</source>
        <translation>기억 추가</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>기억</translation>
    </message>
    <message>
        <source>Undo memory change</source>
        <translation>기억 변경 실행 취소</translation>
    </message>
    <message>
        <source>Redo memory change</source>
        <translation>기억 변경 다시 실행</translation>
    </message>
    <message>
        <source>Find and replace in memories…</source>
        <translation>기억에서 찾아 바꾸기…</translation>
    </message>
    <message>
        <source>Add a memory…</source>
        <translation>기억 추가…</translation>
    </message>
    <message>
        <source>Core sheet</source>
        <translation>핵심 시트</translation>
    </message>
    <message>
        <source>Facts and rules to review</source>
        <translation>검토할 사실과 규칙</translation>
    </message>
    <message>
        <source>Review memories one by one</source>
        <translation>기억 하나씩 검토</translation>
    </message>
    <message>
        <source>Looks like junk</source>
        <translation>불필요해 보이는 기억</translation>
    </message>
    <message>
        <source>Looks alike</source>
        <translation>비슷해 보이는 기억</translation>
    </message>
    <message>
        <source>Memory inbox</source>
        <translation>기억 수신함</translation>
    </message>
    <message>
        <source>Memory trash</source>
        <translation>기억 휴지통</translation>
    </message>
    <message>
        <source>Review ({count})</source>
        <translation>검토 ({count})</translation>
    </message>
    <message>
        <source>Whole words, in every memory. One Undo takes it all back.</source>
        <translation>모든 기억에서 단어 단위로 바꿉니다. 실행 취소 한 번으로 모두 되돌립니다.</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>찾아 바꾸기</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Close window</source>
        <translation>창 닫기</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>모두 선택</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>설명서</translation>
    </message>
    <message>
        <source>About Bicameral</source>
        <translation>Bicameral 정보</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Merge {count} memories</source>
        <translation>기억 {count}개 병합</translation>
    </message>
    <message>
        <source>They become this one. No model is given wording that you take out.</source>
        <translation>아래 기억 하나로 합쳐집니다. 여기서 뺀 문구는 어떤 모델에도 전달되지 않습니다.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>병합</translation>
    </message>
    <message>
        <source>A part is private, so the result is too. Safe parts go to the trash.</source>
        <translation>일부가 비공개라서 결과도 비공개가 됩니다. 안전 영역의 기억은 휴지통으로 갑니다.</translation>
    </message>
    <message>
        <source>Merged.</source>
        <translation>병합했습니다.</translation>
    </message>
    <message>
        <source>Merged into Spicy. The Safe parts are in the trash.</source>
        <translation>민감 영역으로 병합했습니다. 안전 영역에 있던 기억은 휴지통에 있습니다.</translation>
    </message>
</context>
<context>
    <name>MergePeopleDialog</name>
    <message>
        <source>Hemisphere</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>This name</source>
        <translation>이 이름과</translation>
    </message>
    <message>
        <source>Is the same as</source>
        <translation>같은 사람</translation>
    </message>
</context>
<context>
    <name>MessageBox</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
</context>
<context>
    <name>MessageRow</name>
    <message>
        <source>Show the whole message</source>
        <translation>메시지 전체 보기</translation>
    </message>
    <message>
        <source>Edit and resend</source>
        <translation>고쳐서 다시 보내기</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>메시지 복사</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>내 메시지</translation>
    </message>
</context>
<context>
    <name>Meter</name>
    <message>
        <source>How full the context is</source>
        <translation>컨텍스트 사용량</translation>
    </message>
    <message>
        <source>Clear now</source>
        <translation>지금 비우기</translation>
    </message>
    <message>
        <source>Start the model afresh. The transcript, memories and tasks stay.</source>
        <translation>모델을 새로 시작합니다. 대화 내용과 기억, 할 일은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>컨텍스트</translation>
    </message>
    <message>
        <source>History is {used:,} tokens; it is cleared at {limit:,}.</source>
        <translation>대화 기록은 {used:,}토큰이며 {limit:,}토큰이 되면 비웁니다.</translation>
    </message>
</context>
<context>
    <name>ModelChooser</name>
    <message>
        <source>Choose the model</source>
        <translation>모델 선택</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>모델 없음</translation>
    </message>
    <message>
        <source>“Local only” is on</source>
        <translation>‘로컬 전용’ 켜짐</translation>
    </message>
    <message>
        <source>Another model of {name}…</source>
        <translation>{name}의 다른 모델…</translation>
    </message>
    <message>
        <source>The local model</source>
        <translation>로컬 모델</translation>
    </message>
    <message>
        <source>Safe messages in this chat go to</source>
        <translation>이 대화의 안전 메시지를 받을 곳</translation>
    </message>
    <message>
        <source>Make this the default</source>
        <translation>기본값으로 지정</translation>
    </message>
    <message>
        <source>Providers…</source>
        <translation>제공업체…</translation>
    </message>
    <message>
        <source>The local model is</source>
        <translation>사용할 로컬 모델</translation>
    </message>
    <message>
        <source>Local models…</source>
        <translation>로컬 모델…</translation>
    </message>
</context>
<context>
    <name>ModelManager</name>
    <message>
        <source>Add a GGUF file…</source>
        <translation>GGUF 파일 추가…</translation>
    </message>
    <message>
        <source>Embedder</source>
        <translation>임베딩 모델</translation>
    </message>
    <message>
        <source>Local chat model</source>
        <translation>로컬 대화 모델</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>Choose a chat model</source>
        <translation>대화 모델 선택</translation>
    </message>
    <message>
        <source>GGUF models (*.gguf)</source>
        <translation>GGUF 모델 (*.gguf)</translation>
    </message>
    <message>
        <source>This frees {size}, for every profile. You can download it again.</source>
        <translation>모든 프로필에서 제거되며 {size}의 공간이 생깁니다. 나중에 다시 다운로드할 수 있습니다.</translation>
    </message>
    <message>
        <source>It leaves this list; the file itself stays where it is.</source>
        <translation>이 목록에서만 빠지고 파일은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>{name} 항목을 제거할까요?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
</context>
<context>
    <name>ModelPicker</name>
    <message>
        <source>Models of {name}</source>
        <translation>{name}의 모델</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>Search, or type a model&apos;s ID</source>
        <translation>검색하거나 모델 ID를 입력하세요</translation>
    </message>
    <message>
        <source>Asking for the models…</source>
        <translation>모델 목록을 요청하는 중…</translation>
    </message>
</context>
<context>
    <name>ModelsStep</name>
    <message>
        <source>Models for this computer</source>
        <translation>이 컴퓨터에서 쓸 모델</translation>
    </message>
    <message>
        <source>You need the embedder even with a cloud model; the chat model answers in private. Downloads carry on if you continue, and messages wait for them.</source>
        <translation>임베딩 모델은 클라우드 모델을 쓰더라도 필요하고, 대화 모델은 비공개로 답합니다. 다음 단계로 넘어가도 다운로드는 이어지며, 메시지는 다운로드가 끝날 때까지 기다립니다.</translation>
    </message>
</context>
<context>
    <name>NewPassphrase</name>
    <message>
        <source>New passphrase</source>
        <translation>새 암호</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>한 번 더 입력</translation>
    </message>
    <message>
        <source>The two do not match yet.</source>
        <translation>두 암호가 아직 일치하지 않습니다.</translation>
    </message>
    <message>
        <source>A passphrase this short is easy to guess.</source>
        <translation>이렇게 짧은 암호는 추측하기 쉽습니다.</translation>
    </message>
    <message>
        <source>Four or five unrelated words make a good one.</source>
        <translation>서로 관련 없는 단어 네댓 개를 이으면 좋은 암호가 됩니다.</translation>
    </message>
</context>
<context>
    <name>NoteDialog</name>
    <message>
        <source>Note</source>
        <translation>노트</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Spicy · private</source>
        <translation>민감 · 비공개</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>안전</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Show</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>마치기</translation>
    </message>
    <message>
        <source>Erase these…</source>
        <translation>모두 영구 삭제…</translation>
    </message>
    <message>
        <source>Add a memory</source>
        <translation>기억 추가</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>필터 지우기</translation>
    </message>
    <message>
        <source>1 memory</source>
        <translation>기억 1개</translation>
    </message>
    <message>
        <source>{count} memories</source>
        <translation>기억 {count}개</translation>
    </message>
    <message>
        <source>The embedder is not ready, so this search is by words only.</source>
        <translation>임베딩 모델이 준비되지 않아 단어로만 검색합니다.</translation>
    </message>
    <message>
        <source>Waiting in the inbox, from other assistants: {count}</source>
        <translation>다른 비서가 보낸 기억 {count}개가 수신함에서 기다리고 있습니다.</translation>
    </message>
    <message>
        <source>Enter keeps a memory and shows the next. E edits it, P pins it, Delete trashes it.</source>
        <translation>Enter는 기억을 그대로 두고 다음으로 넘어갑니다. E는 편집, P는 고정, Delete는 휴지통으로 이동입니다.</translation>
    </message>
    <message>
        <source>J sends a memory back to the archive, and R keeps it.</source>
        <translation>J는 기억을 보관함으로 돌려보내고, R은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Alike memories are listed together. Select them, and M merges.</source>
        <translation>비슷한 기억이 나란히 표시됩니다. 선택하고 M을 누르면 합칩니다.</translation>
    </message>
    <message>
        <source>Other assistants stored these. None is used until you accept it.</source>
        <translation>다른 비서가 저장한 기억입니다. 수락하기 전에는 쓰이지 않습니다.</translation>
    </message>
    <message>
        <source>No model is given these. They are kept until you erase them.</source>
        <translation>어떤 모델에도 전달되지 않습니다. 영구 삭제할 때까지 보관됩니다.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>일치하는 항목이 없습니다</translation>
    </message>
    <message>
        <source>Try other words or fewer filters.</source>
        <translation>다른 단어로 찾거나 필터를 줄여 보세요.</translation>
    </message>
    <message>
        <source>What a dream finds is listed here. Choose Tools, then Dream now.</source>
        <translation>꿈이 찾은 것이 여기에 표시됩니다. 도구 메뉴에서 지금 꿈꾸기를 선택하세요.</translation>
    </message>
    <message>
        <source>No memories yet</source>
        <translation>아직 기억이 없습니다</translation>
    </message>
    <message>
        <source>What you say about yourself in a chat is kept here, for you to correct.</source>
        <translation>대화에서 자신에 대해 말한 내용이 여기에 보관되며, 직접 바로잡을 수 있습니다.</translation>
    </message>
    <message>
        <source>Nothing is pinned</source>
        <translation>고정한 기억이 없습니다</translation>
    </message>
    <message>
        <source>Pin a memory to find it here, and to keep dreams from changing it.</source>
        <translation>기억을 고정하면 여기에 모이고, 꿈이 바꾸지 않습니다.</translation>
    </message>
    <message>
        <source>All reviewed</source>
        <translation>모두 검토했습니다</translation>
    </message>
    <message>
        <source>New memories will wait here for you.</source>
        <translation>새 기억이 생기면 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Nothing looks like junk</source>
        <translation>불필요해 보이는 기억이 없습니다</translation>
    </message>
    <message>
        <source>Nothing looks alike</source>
        <translation>비슷해 보이는 기억이 없습니다</translation>
    </message>
    <message>
        <source>The inbox is empty</source>
        <translation>수신함이 비어 있습니다</translation>
    </message>
    <message>
        <source>What another assistant asks to store waits here until you accept it.</source>
        <translation>다른 비서가 저장을 요청한 내용은 수락할 때까지 여기서 기다립니다.</translation>
    </message>
    <message>
        <source>The trash is empty</source>
        <translation>휴지통이 비어 있습니다</translation>
    </message>
    <message>
        <source>Deleted memories stay here until you restore or erase them.</source>
        <translation>삭제한 기억은 복원하거나 영구 삭제할 때까지 여기에 남습니다.</translation>
    </message>
</context>
<context>
    <name>OlderBackups</name>
    <message>
        <source>Backups that need an earlier secret</source>
        <translation>예전 암호나 복구 코드가 필요한 백업</translation>
    </message>
    <message>
        <source>So do copies kept elsewhere. Keep the secret for as long as you keep them.</source>
        <translation>다른 곳에 둔 사본도 마찬가지입니다. 백업을 보관하는 동안에는 그 암호나 복구 코드도 보관하세요.</translation>
    </message>
</context>
<context>
    <name>PartDetail</name>
    <message>
        <source>The part, as the model gets it</source>
        <translation>모델이 받는 그대로의 내용</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>원문</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>바로잡기…</translation>
    </message>
    <message>
        <source>Keep it out of this conversation&apos;s prompts, or let it in</source>
        <translation>이 대화의 프롬프트에서 빼거나 다시 넣기</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>포함</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>The words it came from, {when}.</source>
        <translation>이 기억이 나온 원문입니다({when}).</translation>
    </message>
    <message>
        <source>From now on, models are given only the new wording.</source>
        <translation>앞으로 모델에는 새 문구만 전달됩니다.</translation>
    </message>
    <message>
        <source>Correct this memory</source>
        <translation>이 기억 바로잡기</translation>
    </message>
    <message>
        <source>Corrected.</source>
        <translation>바로잡았습니다.</translation>
    </message>
</context>
<context>
    <name>PartTree</name>
    <message>
        <source>What the model is given</source>
        <translation>모델에 전달되는 내용</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>제외됨</translation>
    </message>
    <message>
        <source>System text</source>
        <translation>시스템 지침</translation>
    </message>
    <message>
        <source>Core sheet</source>
        <translation>핵심 시트</translation>
    </message>
    <message>
        <source>About you</source>
        <translation>내 정보</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>History</source>
        <translation>대화 기록</translation>
    </message>
    <message>
        <source>Live state</source>
        <translation>현재 상태</translation>
    </message>
    <message>
        <source>Memories</source>
        <translation>기억</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>사실</translation>
    </message>
    <message>
        <source>Earlier exchanges</source>
        <translation>이전 대화</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>문서</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>내 메시지</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>도구 호출</translation>
    </message>
    <message>
        <source>Tokens: {count:,}</source>
        <translation>{count:,}토큰</translation>
    </message>
    <message>
        <source>A memory</source>
        <translation>기억</translation>
    </message>
    <message>
        <source>A fact</source>
        <translation>사실</translation>
    </message>
    <message>
        <source>A task</source>
        <translation>할 일</translation>
    </message>
    <message>
        <source>An earlier turn</source>
        <translation>이전 문답</translation>
    </message>
    <message>
        <source>An earlier reply</source>
        <translation>이전 답변</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Score {score:.2f}</source>
        <translation>점수 {score:.2f}</translation>
    </message>
</context>
<context>
    <name>PasteDialog</name>
    <message>
        <source>Paste what another assistant remembers</source>
        <translation>다른 비서의 기억 붙여넣기</translation>
    </message>
    <message>
        <source>Ask it this, and paste its answer below:</source>
        <translation>이렇게 물어본 뒤 답변을 아래에 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>List everything that you remember about me, one item a line, in the form “[2024-01-31] - item”. Leave nothing out.</source>
        <translation>나에 대해 기억하는 것을 모두 한 줄에 하나씩 “[2024-01-31] - 내용” 형식으로 적어 주세요. 하나도 빼지 마세요.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>The assistant&apos;s answer</source>
        <translation>비서의 답변</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
</context>
<context>
    <name>Privacy</name>
    <message>
        <source>Erase this memory for good?</source>
        <translation>이 기억을 영구 삭제할까요?</translation>
    </message>
    <message>
        <source>Erase {count} memories for good?</source>
        <translation>기억 {count}개를 영구 삭제할까요?</translation>
    </message>
    <message>
        <source>This cannot be undone. Ticked replies are erased, and your own messages lose the words. Untick whatever should stay.</source>
        <translation>되돌릴 수 없습니다. 선택한 답변은 영구 삭제되고, 내 메시지에서는 해당 문구가 지워집니다. 남겨 둘 항목은 선택을 해제하세요.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>영구 삭제</translation>
    </message>
    <message>
        <source>This cannot be undone. The message goes with its reply, its attachments and its earlier versions. Untick whatever else should stay.</source>
        <translation>되돌릴 수 없습니다. 메시지가 답변, 첨부 파일, 이전 버전과 함께 사라집니다. 그 밖에 남길 항목은 선택을 해제하세요.</translation>
    </message>
    <message>
        <source>Erase this for good?</source>
        <translation>이 내용을 영구 삭제할까요?</translation>
    </message>
    <message>
        <source>Delete this message and its reply?</source>
        <translation>이 메시지와 답변을 삭제할까요?</translation>
    </message>
    <message>
        <source>This cannot be undone. What was remembered only from it goes to the trash. The ledger keeps whatever was sent; Erase reaches that too.</source>
        <translation>되돌릴 수 없습니다. 이 메시지에서만 나온 기억은 휴지통으로 이동합니다. 보낸 내용은 장부에 남으며, 영구 삭제하면 그것도 지워집니다.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Lift the curtain to erase a word.</source>
        <translation>단어를 영구 삭제하려면 커튼을 걷으세요.</translation>
    </message>
    <message>
        <source>Erase a word or a name</source>
        <translation>단어나 이름 영구 삭제</translation>
    </message>
    <message>
        <source>It is cut out of memories, conversations, documents, tasks, drafts and the ledger, in Safe and in Spicy. You see each place first.</source>
        <translation>안전 영역과 민감 영역의 기억, 대화, 문서, 할 일, 초안과 장부에서 지웁니다. 지우기 전에 각 위치를 보여 드립니다.</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>Erase these words everywhere?</source>
        <translation>이 단어를 모든 곳에서 영구 삭제할까요?</translation>
    </message>
    <message>
        <source>This cannot be undone. Each ticked place loses these words and keeps all its others. Tick any other spelling that should go too.</source>
        <translation>되돌릴 수 없습니다. 선택한 곳에서 이 단어만 지우고 나머지는 그대로 둡니다. 함께 지울 다른 표기가 있으면 선택하세요.</translation>
    </message>
    <message>
        <source>Erase this conversation for good?</source>
        <translation>이 대화를 영구 삭제할까요?</translation>
    </message>
    <message>
        <source>This cannot be undone. Every message and reply in it is erased, in Safe and in Spicy. Untick whatever else should stay.</source>
        <translation>되돌릴 수 없습니다. 이 대화의 모든 메시지와 답변이 안전 영역과 민감 영역에서 영구 삭제됩니다. 그 밖에 남겨 둘 항목은 선택을 해제하세요.</translation>
    </message>
    <message>
        <source>{reason} The memory can move to Spicy, and your edit is then saved there.</source>
        <translation>{reason} 이 기억을 민감 영역으로 옮기면 편집한 내용을 그곳에 저장할 수 있습니다.</translation>
    </message>
    <message>
        <source>Save this edit privately?</source>
        <translation>편집한 내용을 비공개로 저장할까요?</translation>
    </message>
    <message>
        <source>Move to Spicy and save</source>
        <translation>민감 영역으로 옮겨 저장</translation>
    </message>
    <message>
        <source>Save in Safe anyway</source>
        <translation>그래도 안전 영역에 저장</translation>
    </message>
    <message>
        <source>Saved in Safe.</source>
        <translation>안전 영역에 저장했습니다.</translation>
    </message>
    <message>
        <source>Make this message private?</source>
        <translation>이 메시지를 비공개로 바꿀까요?</translation>
    </message>
    <message>
        <source>Move to Spicy</source>
        <translation>민감 영역으로 이동</translation>
    </message>
    <message>
        <source>Move this memory to Spicy?</source>
        <translation>이 기억을 민감 영역으로 옮길까요?</translation>
    </message>
    <message>
        <source>Move {count} memories to Spicy?</source>
        <translation>기억 {count}개를 민감 영역으로 옮길까요?</translation>
    </message>
    <message>
        <source>From now on only the local model sees it. Whatever you untick stays in Safe, where cloud models may still be shown it.</source>
        <translation>앞으로는 로컬 모델만 볼 수 있습니다. 선택을 해제한 항목은 안전 영역에 남아 클라우드 모델에 계속 전달될 수 있습니다.</translation>
    </message>
    <message>
        <source>Lift the curtain to read what would go to Safe.</source>
        <translation>안전 영역으로 옮겨질 내용을 읽으려면 커튼을 걷으세요.</translation>
    </message>
    <message>
        <source>{verdict} To be rid of a word altogether, choose Erase a word or a name.</source>
        <translation>{verdict} 단어를 완전히 없애려면 단어나 이름 영구 삭제를 선택하세요.</translation>
    </message>
    <message>
        <source>Erased. This is what is left</source>
        <translation>영구 삭제했습니다. 남은 내용은 다음과 같습니다</translation>
    </message>
    <message>
        <source>An older version kept these in Safe, and they now look private. They are not sent until you decide.</source>
        <translation>이전 버전이 안전 영역에 보관했지만 지금은 사적으로 보이는 항목입니다. 결정하기 전에는 전송하지 않습니다.</translation>
    </message>
    <message>
        <source>These hold one of your always-private entries, so they are no longer sent. They stay in Safe, and in its exports, until you move them.</source>
        <translation>항상 비공개로 등록한 내용이 들어 있어 더 이상 전송하지 않습니다. 옮기기 전까지는 안전 영역과 그 내보내기 파일에 남습니다.</translation>
    </message>
</context>
<context>
    <name>PrivacyPage</name>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Always private</source>
        <translation>항상 비공개</translation>
    </message>
    <message>
        <source>Nothing here yet.</source>
        <translation>아직 아무것도 없습니다.</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>분류 정정</translation>
    </message>
    <message>
        <source>No corrections yet.</source>
        <translation>아직 정정한 것이 없습니다.</translation>
    </message>
    <message>
        <source>Each message is checked on this computer before anything is sent. The check is statistical and can miss, so glance at the route under the message box.</source>
        <translation>모든 메시지는 보내기 전에 이 컴퓨터에서 검사합니다. 통계에 따른 검사라 놓칠 수 있으니 입력란 아래의 경로를 확인하세요.</translation>
    </message>
    <message>
        <source>Copy the MCP configuration</source>
        <translation>MCP 설정 복사</translation>
    </message>
    <message>
        <source>Copied. Paste it into the other program&apos;s MCP settings.</source>
        <translation>복사했습니다. 다른 프로그램의 MCP 설정에 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Kind of entry</source>
        <translation>항목 종류</translation>
    </message>
    <message>
        <source>New always-private entry</source>
        <translation>항상 비공개로 둘 새 항목</translation>
    </message>
    <message>
        <source>A message with one of these stays here. Names match in Hangul and in Latin letters, words in any inflection, and topics by meaning.</source>
        <translation>이 가운데 하나라도 들어 있는 메시지는 여기에만 남습니다. 이름은 한글과 로마자 모두, 단어는 활용형까지, 주제는 의미로 찾습니다.</translation>
    </message>
    <message>
        <source>When you overrule a route, similar messages follow it. Remove one to unteach it.</source>
        <translation>경로를 직접 바꾸면 비슷한 메시지도 그 결정을 따릅니다. 항목을 제거하면 학습이 취소됩니다.</translation>
    </message>
    <message>
        <source>A person, such as Minji</source>
        <translation>사람 이름(예: 민지)</translation>
    </message>
    <message>
        <source>A word or phrase, such as Project Heron</source>
        <translation>단어나 문구(예: 백로 프로젝트)</translation>
    </message>
    <message>
        <source>A subject, such as religion</source>
        <translation>주제(예: 종교)</translation>
    </message>
    <message>
        <source>Your private words and corrections are hidden while the curtain is drawn.</source>
        <translation>커튼을 친 동안에는 비공개 단어와 분류 정정을 가립니다.</translation>
    </message>
</context>
<context>
    <name>ProgressRow</name>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>About {seconds} s left</source>
        <translation>약 {seconds}초 남음</translation>
    </message>
    <message>
        <source>About {minutes} min left</source>
        <translation>약 {minutes}분 남음</translation>
    </message>
    <message>
        <source>About {hours} h left</source>
        <translation>약 {hours}시간 남음</translation>
    </message>
</context>
<context>
    <name>ProposalModel</name>
    <message>
        <source>Goes to Safe</source>
        <translation>안전 영역으로 이동</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
</context>
<context>
    <name>ProposalsTab</name>
    <message>
        <source>Nothing waits for you</source>
        <translation>결정할 것이 없습니다</translation>
    </message>
    <message>
        <source>A dream looks for junk, repeats, conflicts and plans that are over.</source>
        <translation>꿈은 불필요한 기억, 반복, 충돌, 지난 계획을 찾습니다.</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>제안</translation>
    </message>
    <message>
        <source>→ opens a group, Space unticks, and Enter accepts. The unticked stay.</source>
        <translation>→로 그룹을 열고, Space로 선택을 해제하고, Enter로 수락합니다. 해제한 항목은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Tidying…</source>
        <translation>정리하는 중…</translation>
    </message>
    <message>
        <source>{accepted} accepted, {rejected} left as they were.</source>
        <translation>{accepted}개를 수락하고 {rejected}개는 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>Accept {ticked}, reject {unticked}</source>
        <translation>{ticked}개 수락, {unticked}개 거절</translation>
    </message>
    <message>
        <source>Accept all {ticked}</source>
        <translation>{ticked}개 모두 수락</translation>
    </message>
</context>
<context>
    <name>ProseRow</name>
    <message>
        <source>Reply</source>
        <translation>답변</translation>
    </message>
</context>
<context>
    <name>ProviderEditor</name>
    <message>
        <source>Add a provider</source>
        <translation>제공업체 추가</translation>
    </message>
    <message>
        <source>Who answers safe messages</source>
        <translation>안전한 메시지에 답할 모델</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>{name} 항목을 제거할까요?</translation>
    </message>
    <message>
        <source>Its key is deleted. What was sent to it stays listed in Audit.</source>
        <translation>키가 삭제됩니다. 이미 보낸 내용은 ‘감사’에 계속 표시됩니다.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>“Local only” is on, so no provider is contacted.</source>
        <translation>‘로컬 전용’이 켜져 있어 어떤 제공업체에도 연결하지 않습니다.</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <translation>{name} 편집</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} 제거</translation>
    </message>
    <message>
        <source>The local model (nothing leaves)</source>
        <translation>로컬 모델(아무것도 나가지 않음)</translation>
    </message>
    <message>
        <source>Use Responses</source>
        <translation>Responses 사용</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 시도</translation>
    </message>
</context>
<context>
    <name>ProviderForm</name>
    <message>
        <source>Fetch models</source>
        <translation>모델 불러오기</translation>
    </message>
    <message>
        <source>Test key</source>
        <translation>키 테스트</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Save provider</source>
        <translation>제공업체 저장</translation>
    </message>
    <message>
        <source>Leave empty to keep the saved key</source>
        <translation>저장된 키를 계속 쓰려면 비워 두세요</translation>
    </message>
    <message>
        <source>Another provider has that name.</source>
        <translation>같은 이름의 제공업체가 이미 있습니다.</translation>
    </message>
    <message>
        <source>Another server (Anthropic Messages)</source>
        <translation>다른 서버(Anthropic Messages)</translation>
    </message>
    <message>
        <source>Another server (OpenAI Responses)</source>
        <translation>다른 서버(OpenAI Responses)</translation>
    </message>
    <message>
        <source>Another server (OpenAI-compatible)</source>
        <translation>다른 서버(OpenAI 호환)</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Only if the key belongs to no workspace</source>
        <translation>키가 워크스페이스에 속하지 않은 경우에만</translation>
    </message>
    <message>
        <source> tokens</source>
        <translation> 토큰</translation>
    </message>
    <message>
        <source>Allow plain HTTP to this address</source>
        <translation>이 주소에 암호화되지 않은 HTTP 허용</translation>
    </message>
    <message>
        <source>Anyone on the network could read your messages and your key.</source>
        <translation>같은 네트워크의 누구나 메시지와 키를 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>서비스</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>Workspace ID</source>
        <translation>워크스페이스 ID</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Context window</source>
        <translation>컨텍스트 크기</translation>
    </message>
    <message>
        <source>Paste your API key</source>
        <translation>API 키를 붙여 넣으세요</translation>
    </message>
    <message>
        <source>If the server needs one</source>
        <translation>서버에 필요한 경우에만</translation>
    </message>
    <message>
        <source>Asking for the models…</source>
        <translation>모델 목록을 요청하는 중…</translation>
    </message>
    <message>
        <source>It works: the address, the key and the model were accepted.</source>
        <translation>정상입니다. 주소와 키, 모델이 모두 확인되었습니다.</translation>
    </message>
    <message>
        <source>Sending “Hi”…</source>
        <translation>“Hi”를 보내는 중…</translation>
    </message>
    <message>
        <source>The server listed no models; type one.</source>
        <translation>서버가 알려 준 모델이 없습니다. 직접 입력하세요.</translation>
    </message>
    <message>
        <source>Models found: {count}.</source>
        <translation>모델 {count}개를 찾았습니다.</translation>
    </message>
</context>
<context>
    <name>ProviderStep</name>
    <message>
        <source>A cloud model, if you want one</source>
        <translation>클라우드 모델(선택 사항)</translation>
    </message>
    <message>
        <source>It answers safe messages only. You can skip this: the local model then answers everything, and you can add a provider in Settings at any time.</source>
        <translation>안전한 메시지에만 답합니다. 건너뛰면 로컬 모델이 모두 답하며, 제공업체는 언제든 설정에서 추가할 수 있습니다.</translation>
    </message>
    <message>
        <source>Start using Bicameral</source>
        <translation>Bicameral 시작하기</translation>
    </message>
</context>
<context>
    <name>QuestionTab</name>
    <message>
        <source>Ask what you would ask in a chat</source>
        <translation>대화에서 하듯이 질문해 보세요</translation>
    </message>
    <message>
        <source>As a safe turn</source>
        <translation>안전한 메시지로</translation>
    </message>
    <message>
        <source>As a private turn</source>
        <translation>비공개 메시지로</translation>
    </message>
    <message>
        <source>Kind of turn</source>
        <translation>메시지 종류</translation>
    </message>
    <message>
        <source>What would be recalled</source>
        <translation>떠올릴 기억</translation>
    </message>
    <message>
        <source>Nothing would be recalled</source>
        <translation>떠올릴 기억이 없습니다</translation>
    </message>
    <message>
        <source>See which memories a model would be given, and why. Nothing is sent.</source>
        <translation>어떤 기억이 왜 모델에 전달되는지 살펴보세요. 아무것도 전송되지 않습니다.</translation>
    </message>
    <message>
        <source>Try a question</source>
        <translation>질문해 보기</translation>
    </message>
    <message>
        <source>Given to the model: {given}. Left out: {left_out}.</source>
        <translation>모델에 전달 {given}개, 제외 {left_out}개.</translation>
    </message>
    <message>
        <source>The embedder is not ready, so meaning is not scored.</source>
        <translation>임베딩 모델이 준비되지 않아 의미 점수는 매기지 않습니다.</translation>
    </message>
    <message>
        <source>Given to the model</source>
        <translation>모델에 전달됨</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Background work</source>
        <translation>백그라운드 작업</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>커튼</translation>
    </message>
    <message>
        <source>Hide everything spicy, for sharing your screen</source>
        <translation>화면을 공유할 수 있도록 민감한 내용 모두 가리기</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>데모</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>This code opens your profile and its backups if the key or the passphrase is lost. Nobody can reset it for you. Keep it away from this computer: on paper, or in a password manager.</source>
        <translation>키나 암호를 잃어버렸을 때 이 코드로 프로필과 백업을 열 수 있습니다. 누구도 대신 재설정해 줄 수 없습니다. 종이나 비밀번호 관리자처럼 이 컴퓨터가 아닌 곳에 보관하세요.</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>내 복구 코드</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
</context>
<context>
    <name>RecoveryCode</name>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>파일로 저장…</translation>
    </message>
    <message>
        <source>I have saved the code. Do not show it again.</source>
        <translation>코드를 저장했습니다. 다시 표시하지 않습니다.</translation>
    </message>
    <message>
        <source>Already saved</source>
        <translation>이미 저장함</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>복사됨</translation>
    </message>
    <message>
        <source>Save the recovery code</source>
        <translation>복구 코드 저장</translation>
    </message>
    <message>
        <source>Bicameral recovery code</source>
        <translation>Bicameral 복구 코드</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>저장됨</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
</context>
<context>
    <name>RecoveryStep</name>
    <message>
        <source>Save your recovery code</source>
        <translation>복구 코드를 저장하세요</translation>
    </message>
</context>
<context>
    <name>RekeyDialog</name>
    <message>
        <source>Current passphrase or recovery code</source>
        <translation>현재 암호 또는 복구 코드</translation>
    </message>
    <message>
        <source>Encrypting your files with a new key…</source>
        <translation>새 키로 파일을 암호화하는 중…</translation>
    </message>
</context>
<context>
    <name>RelayRow</name>
    <message>
        <source>Context cleared here</source>
        <translation>여기서 컨텍스트를 비움</translation>
    </message>
    <message>
        <source>Show the note that was left for the model</source>
        <translation>모델에 남긴 메모 보기</translation>
    </message>
</context>
<context>
    <name>ReleaseDialog</name>
    <message>
        <source>Move to Safe?</source>
        <translation>안전 영역으로 옮길까요?</translation>
    </message>
    <message>
        <source>Cloud models may be shown this text, with its date. Its receipt, its history and the conversation that it came from stay private.</source>
        <translation>이 내용이 날짜와 함께 클라우드 모델에 전달될 수 있습니다. 원문과 변경 기록, 이 내용이 나온 대화는 비공개로 남습니다.</translation>
    </message>
    <message>
        <source>Move to Safe</source>
        <translation>안전 영역으로 이동</translation>
    </message>
    <message>
        <source>The text that goes to Safe</source>
        <translation>안전 영역으로 옮길 내용</translation>
    </message>
    <message>
        <source>{details}. You can take out whatever should not go.</source>
        <translation>{details}. 옮기면 안 되는 부분은 빼도 됩니다.</translation>
    </message>
    <message>
        <source>Include who said it</source>
        <translation>말한 사람도 포함</translation>
    </message>
    <message>
        <source>Moving…</source>
        <translation>옮기는 중…</translation>
    </message>
    <message>
        <source>Moved to Safe.</source>
        <translation>안전 영역으로 옮겼습니다.</translation>
    </message>
    <message>
        <source>{date}, said by {speaker}</source>
        <translation>{date}, 말한 사람: {speaker}</translation>
    </message>
    <message>
        <source>Left to itself, Bicameral would keep this private. {reason}</source>
        <translation>Bicameral의 판단으로는 비공개로 둘 내용입니다. {reason}</translation>
    </message>
    <message>
        <source>Some of these look private: {count}.</source>
        <translation>이 가운데 {count}개는 사적인 내용으로 보입니다.</translation>
    </message>
</context>
<context>
    <name>RememberedList</name>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>비서</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>기억</translation>
    </message>
    <message>
        <source>Earlier chat</source>
        <translation>이전 대화</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>문서</translation>
    </message>
    <message>
        <source>About you</source>
        <translation>내 정보</translation>
    </message>
</context>
<context>
    <name>RememberedRow</name>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Remembered: {text}</source>
        <translation>기억함: {text}</translation>
    </message>
</context>
<context>
    <name>ReminderBar</name>
    <message>
        <source>For 10 minutes</source>
        <translation>10분 동안</translation>
    </message>
    <message>
        <source>For an hour</source>
        <translation>1시간 동안</translation>
    </message>
    <message>
        <source>For a day</source>
        <translation>하루 동안</translation>
    </message>
    <message>
        <source>A private reminder</source>
        <translation>비공개 알림</translation>
    </message>
    <message>
        <source>More that are due: {count}</source>
        <translation>그 밖에 시간이 된 알림: {count}개</translation>
    </message>
    <message>
        <source>Missed, {time}: {text}</source>
        <translation>놓친 알림, {time}: {text}</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>미루기</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
</context>
<context>
    <name>ReminderRow</name>
    <message>
        <source>Remind me</source>
        <translation>알림 받기</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>변경…</translation>
    </message>
</context>
<context>
    <name>ReplaceDialog</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾을 말</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>바꿀 말</translation>
    </message>
    <message>
        <source>New wordings</source>
        <translation>새 문장</translation>
    </message>
    <message>
        <source>Memories reworded: {count}.</source>
        <translation>기억 {count}개를 고쳤습니다.</translation>
    </message>
    <message>
        <source>Safe, but looks private</source>
        <translation>안전에 있지만 사적으로 보임</translation>
    </message>
    <message>
        <source>No memory has these words.</source>
        <translation>이 말이 들어 있는 기억이 없습니다.</translation>
    </message>
    <message>
        <source>What looks private is unticked. Ticking it saves it in Safe anyway.</source>
        <translation>사적으로 보이는 항목은 선택되지 않았습니다. 선택하면 그대로 안전에 저장됩니다.</translation>
    </message>
    <message>
        <source>Replace in {count}</source>
        <translation>{count}개에서 바꾸기</translation>
    </message>
</context>
<context>
    <name>ReplyProgressRow</name>
    <message>
        <source>Writing</source>
        <translation>쓰는 중</translation>
    </message>
    <message>
        <source>Working on it</source>
        <translation>준비하는 중</translation>
    </message>
</context>
<context>
    <name>RequestDetail</name>
    <message>
        <source>Memories in this request</source>
        <translation>이 요청에 담긴 기억</translation>
    </message>
    <message>
        <source>It carried no memories.</source>
        <translation>담긴 기억이 없습니다.</translation>
    </message>
    <message>
        <source>Memories ({count})</source>
        <translation>기억 ({count})</translation>
    </message>
    <message>
        <source>No. {number}</source>
        <translation>{number}번</translation>
    </message>
    <message>
        <source>{count} tokens in</source>
        <translation>입력 {count}토큰</translation>
    </message>
    <message>
        <source>{count} tokens out</source>
        <translation>출력 {count}토큰</translation>
    </message>
    <message>
        <source>through {proxy}</source>
        <translation>{proxy} 경유</translation>
    </message>
    <message>
        <source>partly erased</source>
        <translation>일부 영구 삭제됨</translation>
    </message>
    <message>
        <source>An erased memory</source>
        <translation>영구 삭제된 기억</translation>
    </message>
    <message>
        <source>No longer stored</source>
        <translation>더 이상 저장되어 있지 않음</translation>
    </message>
    <message>
        <source>In the trash</source>
        <translation>휴지통에 있음</translation>
    </message>
    <message>
        <source>As it reads now</source>
        <translation>현재 내용</translation>
    </message>
</context>
<context>
    <name>RequestList</name>
    <message>
        <source>Requests</source>
        <translation>요청</translation>
    </message>
</context>
<context>
    <name>RescanDialog</name>
    <message>
        <source>Are these private too?</source>
        <translation>이것도 사적인 내용인가요?</translation>
    </message>
    <message>
        <source>They are in Safe, and look like what you have just made private.</source>
        <translation>안전 영역에 있지만 방금 비공개로 바꾼 내용과 비슷해 보입니다.</translation>
    </message>
    <message>
        <source>Move to Spicy…</source>
        <translation>민감 영역으로 이동…</translation>
    </message>
    <message>
        <source>Leave them in Safe</source>
        <translation>안전 영역에 그대로 두기</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>백업 복원</translation>
    </message>
    <message>
        <source>Your memories and conversations go back to the day of the backup. If there is a profile here, it is kept as a copy, so you can go back.</source>
        <translation>기억과 대화가 백업한 날로 돌아갑니다. 지금 쓰는 프로필이 있으면 사본으로 보관하므로 다시 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>No file chosen</source>
        <translation>선택한 파일 없음</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>The backup&apos;s passphrase or recovery code</source>
        <translation>백업의 암호 또는 복구 코드</translation>
    </message>
    <message>
        <source>The current profile&apos;s passphrase or recovery code</source>
        <translation>현재 프로필의 암호 또는 복구 코드</translation>
    </message>
    <message>
        <source>Made on {date}</source>
        <translation>{date}에 만든 백업</translation>
    </message>
    <message>
        <source>The current profile is still locked. Enter its secret, so that what you erased or made private since the backup stays so. If it is lost, leave this empty: the profile is set aside, and the restored one opens local-only.</source>
        <translation>현재 프로필이 아직 잠겨 있습니다. 백업 이후에 영구 삭제하거나 비공개로 바꾼 내용을 그대로 유지하려면 암호나 복구 코드를 입력하세요. 잃어버렸다면 비워 두세요. 현재 프로필은 따로 보관되고, 복원한 프로필은 로컬 전용으로 열립니다.</translation>
    </message>
</context>
<context>
    <name>Restoring</name>
    <message>
        <source>The backup is restored</source>
        <translation>백업을 복원했습니다</translation>
    </message>
</context>
<context>
    <name>ReturnDialog</name>
    <message>
        <source>That wasn&apos;t private?</source>
        <translation>사적인 내용이 아니었나요?</translation>
    </message>
    <message>
        <source>Release these messages?</source>
        <translation>이 메시지들을 안전 영역으로 옮길까요?</translation>
    </message>
    <message>
        <source>These go back to Safe with what was remembered from them, and cloud models may then be shown them. Bicameral learns from the correction.</source>
        <translation>아래 메시지와 거기서 기억한 내용이 안전 영역으로 돌아가며, 클라우드 모델에 전달될 수 있게 됩니다. Bicameral이 이 정정을 학습합니다.</translation>
    </message>
    <message>
        <source>These stayed here only because of an earlier message. Those that you tick go to Safe with what was remembered from them, and cloud models may then be shown them.</source>
        <translation>앞의 메시지 때문에 여기에 남은 메시지입니다. 선택한 메시지는 거기서 기억한 내용과 함께 안전 영역으로 옮겨지고, 이후 클라우드 모델에 보일 수 있습니다.</translation>
    </message>
    <message>
        <source>Move to Safe</source>
        <translation>안전 영역으로 이동</translation>
    </message>
    <message>
        <source>That earlier message wasn&apos;t private either</source>
        <translation>그 앞의 메시지도 사적인 내용이 아님</translation>
    </message>
    <message>
        <source>Checking the messages that followed…</source>
        <translation>이어진 메시지를 확인하는 중…</translation>
    </message>
    <message>
        <source>Moving…</source>
        <translation>옮기는 중…</translation>
    </message>
    <message>
        <source>Moved to Safe.</source>
        <translation>안전 영역으로 옮겼습니다.</translation>
    </message>
    <message>
        <source>Each message since then seems private in itself.</source>
        <translation>그 뒤의 메시지는 모두 그 자체로 사적인 내용 같습니다.</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>내 메시지</translation>
    </message>
    <message>
        <source>I have read this reply, and it may go too</source>
        <translation>이 답변을 읽었으며 함께 옮겨도 됩니다</translation>
    </message>
    <message>
        <source>It was written with private memories or messages in view.</source>
        <translation>비공개 기억이나 메시지를 참고해 쓴 답변입니다.</translation>
    </message>
    <message>
        <source>The reply goes with it</source>
        <translation>답변도 함께 옮겨집니다</translation>
    </message>
    <message>
        <source>The text that goes to Safe</source>
        <translation>안전 영역으로 옮길 내용</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Items proposed as safe</source>
        <translation>안전하다고 제안된 항목</translation>
    </message>
    <message>
        <source>Search this import</source>
        <translation>가져온 항목 검색</translation>
    </message>
    <message>
        <source>All that would be released</source>
        <translation>옮겨질 내용 전체</translation>
    </message>
    <message>
        <source>Select an item to read all that would be released.</source>
        <translation>항목을 선택하면 옮겨질 내용을 모두 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>Cloud models may see what you release. Untick what should stay private.</source>
        <translation>안전 영역으로 옮긴 내용은 클라우드 모델이 볼 수 있습니다. 비공개로 둘 항목은 선택을 해제하세요.</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>모두 선택</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>모두 해제</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Send this to {destination}?</source>
        <translation>{destination}에 보낼까요?</translation>
    </message>
    <message>
        <source>This is everything that would leave. Once sent, it cannot be taken back.</source>
        <translation>나가게 될 내용은 이것이 전부입니다. 한번 보내면 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>{size} · Memories: {count}</source>
        <translation>{size} · 기억 {count}개</translation>
    </message>
    <message>
        <source>Don&apos;t send</source>
        <translation>보내지 않기</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>보내기</translation>
    </message>
</context>
<context>
    <name>ReviewTab</name>
    <message>
        <source>Questions to review</source>
        <translation>검토할 질문</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>검토할 것이 없습니다</translation>
    </message>
    <message>
        <source>When a fact may have changed and it is not clear how, you are asked here.</source>
        <translation>사실이 바뀐 듯한데 어떻게 바뀌었는지 분명하지 않으면 여기서 여쭤봅니다.</translation>
    </message>
    <message>
        <source>Is this still true?</source>
        <translation>지금도 맞나요?</translation>
    </message>
    <message>
        <source>Retire it in Safe too?</source>
        <translation>안전 영역에서도 만료시킬까요?</translation>
    </message>
    <message>
        <source>Add this to the core sheet?</source>
        <translation>핵심 시트에 추가할까요?</translation>
    </message>
    <message>
        <source>Until you answer, the model is given both, with their dates.</source>
        <translation>답할 때까지 모델에는 두 내용이 날짜와 함께 전달됩니다.</translation>
    </message>
    <message>
        <source>Private turns already use the correction, but cloud models are still given this fact. Retiring it tells them nothing of what you said.</source>
        <translation>비공개 대화에는 바로잡은 내용이 이미 쓰이지만, 클라우드 모델에는 여전히 이 사실이 전달됩니다. 만료시켜도 비공개로 말한 내용은 알려지지 않습니다.</translation>
    </message>
    <message>
        <source>It is in no prompt yet, because it was imported or the sheet was full.</source>
        <translation>가져온 내용이거나 시트가 가득 차서 아직 어떤 프롬프트에도 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>Said</source>
        <translation>한 말</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>그 뒤에 한 말</translation>
    </message>
    <message>
        <source>Still true</source>
        <translation>여전히 맞음</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>만료시키기</translation>
    </message>
    <message>
        <source>Retire in safe too</source>
        <translation>안전 영역에서도 만료</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
    <message>
        <source>Left as it is.</source>
        <translation>그대로 두었습니다.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>그대로 두기</translation>
    </message>
    <message>
        <source>Add to sheet</source>
        <translation>시트에 추가</translation>
    </message>
    <message>
        <source>Added to the core sheet.</source>
        <translation>핵심 시트에 추가했습니다.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>보관</translation>
    </message>
    <message>
        <source>Moved to the archive.</source>
        <translation>보관함으로 옮겼습니다.</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>It is saved as your wording, which no dream rewrites.</source>
        <translation>내가 쓴 문구로 저장되며, 꿈이 고쳐 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Edit the proposal</source>
        <translation>제안 편집</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Your wording</source>
        <translation>내 문구</translation>
    </message>
    <message>
        <source>Revert anyway?</source>
        <translation>그래도 되돌릴까요?</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Reverted. It will not be proposed again.</source>
        <translation>되돌렸습니다. 다시 제안하지 않습니다.</translation>
    </message>
    <message>
        <source>This looks private</source>
        <translation>사적인 내용으로 보입니다</translation>
    </message>
    <message>
        <source>Save in Safe anyway</source>
        <translation>그래도 안전 영역에 저장</translation>
    </message>
</context>
<context>
    <name>Rewording</name>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
</context>
<context>
    <name>RouteLine</name>
    <message>
        <source>Send this once…</source>
        <translation>이번만 보내기…</translation>
    </message>
    <message>
        <source>It goes to the provider this time, and is kept in Spicy</source>
        <translation>이번만 제공업체에 보내고 민감 영역에 보관합니다</translation>
    </message>
    <message>
        <source>This isn&apos;t private…</source>
        <translation>사적인 내용 아님…</translation>
    </message>
    <message>
        <source>It is kept in Safe, and the router learns from it</source>
        <translation>안전 영역에 보관하고 분류기가 이를 학습합니다</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>확인 중</translation>
    </message>
    <message>
        <source>Cannot be sent</source>
        <translation>보낼 수 없음</translation>
    </message>
    <message>
        <source>It will be hidden while the curtain is drawn.</source>
        <translation>커튼을 친 동안에는 가려집니다.</translation>
    </message>
    <message>
        <source>Anything private stays here.</source>
        <translation>사적인 내용은 이 컴퓨터에만 남습니다.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Keep it private</source>
        <translation>비공개로 두기</translation>
    </message>
    <message>
        <source>Goes to {provider}</source>
        <translation>{provider}에 전송</translation>
    </message>
    <message>
        <source>May be private</source>
        <translation>사적인 내용일 수 있음</translation>
    </message>
    <message>
        <source>Stays here</source>
        <translation>여기에만 보관</translation>
    </message>
    <message>
        <source>Safe, answered here</source>
        <translation>안전, 여기서 답변</translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Remove from {list}</source>
        <translation>{list}에서 제거</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>단어</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>주제</translation>
    </message>
    <message>
        <source>You said this is private</source>
        <translation>비공개로 지정함</translation>
    </message>
    <message>
        <source>You said this is not private</source>
        <translation>비공개가 아니라고 지정함</translation>
    </message>
</context>
<context>
    <name>ScoreCard</name>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>제외됨</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>전달됨</translation>
    </message>
    <message>
        <source>Similar meaning</source>
        <translation>비슷한 의미</translation>
    </message>
    <message>
        <source>Shared words</source>
        <translation>겹치는 단어</translation>
    </message>
    <message>
        <source>Neighbours and links</source>
        <translation>이웃과 연결</translation>
    </message>
    <message>
        <source>Speaker asked about</source>
        <translation>질문 속 인물의 말</translation>
    </message>
    <message>
        <source>Date asked about</source>
        <translation>물어본 날짜</translation>
    </message>
    <message>
        <source>Linked fact</source>
        <translation>연결된 사실</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>구체성</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>중요도</translation>
    </message>
    <message>
        <source>Recency</source>
        <translation>최신성</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
</context>
<context>
    <name>SecretField</name>
    <message>
        <source>Show or hide</source>
        <translation>보이기/숨기기</translation>
    </message>
</context>
<context>
    <name>Sections</name>
    <message>
        <source>Merged into</source>
        <translation>병합된 결과</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>원문</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>바탕이 된 기억</translation>
    </message>
    <message>
        <source>Linked facts</source>
        <translation>연결된 사실</translation>
    </message>
    <message>
        <source>History</source>
        <translation>변경 기록</translation>
    </message>
    <message>
        <source>Show more ({count})</source>
        <translation>더 보기 ({count})</translation>
    </message>
    <message>
        <source>In answer to</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>Chosen from</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>Correcting</source>
        <translation>정정 대상</translation>
    </message>
    <message>
        <source>Said after</source>
        <translation>앞선 메시지</translation>
    </message>
    <message>
        <source>In a conversation</source>
        <translation>대화에서</translation>
    </message>
    <message>
        <source>As it was first written</source>
        <translation>처음 쓴 그대로</translation>
    </message>
    <message>
        <source>Open the conversation</source>
        <translation>대화 열기</translation>
    </message>
    <message>
        <source>Open the note</source>
        <translation>노트 열기</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>모두 보기</translation>
    </message>
    <message>
        <source>Open this memory</source>
        <translation>이 기억 열기</translation>
    </message>
    <message>
        <source>Open this fact</source>
        <translation>이 사실 열기</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>취소됨</translation>
    </message>
</context>
<context>
    <name>SecurityPage</name>
    <message>
        <source>Replace…</source>
        <translation>교체…</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>암호</translation>
    </message>
    <message>
        <source>Asked for at each start, and after you lock the window.</source>
        <translation>시작할 때와 창을 잠근 뒤에 매번 입력합니다.</translation>
    </message>
    <message>
        <source>System keyring</source>
        <translation>시스템 키링</translation>
    </message>
    <message>
        <source>Opens without asking, for anyone who is logged in as you.</source>
        <translation>내 계정으로 로그인한 사람이면 누구나 암호 없이 열 수 있습니다.</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>복구 코드</translation>
    </message>
    <message>
        <source>Replace it if it was lost, or if someone else may have seen it.</source>
        <translation>잃어버렸거나 다른 사람이 보았을 수 있다면 교체하세요.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>잠금</translation>
    </message>
    <message>
        <source>Closes your files and stops the models until you unlock.</source>
        <translation>잠금을 해제할 때까지 파일을 닫고 모델을 멈춥니다.</translation>
    </message>
    <message>
        <source>Lock now</source>
        <translation>지금 잠그기</translation>
    </message>
    <message>
        <source>Your files are encrypted. The key is in the keyring.</source>
        <translation>파일이 암호화되어 있습니다. 키는 키링에 있습니다.</translation>
    </message>
    <message>
        <source>Switch to this…</source>
        <translation>이 방식으로 전환…</translation>
    </message>
    <message>
        <source>Store a new key…</source>
        <translation>새 키 저장…</translation>
    </message>
    <message>
        <source>Your files are encrypted. A passphrase protects the key.</source>
        <translation>파일이 암호화되어 있습니다. 키는 암호로 보호됩니다.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>변경…</translation>
    </message>
    <message>
        <source>Set passphrase</source>
        <translation>암호 설정</translation>
    </message>
    <message>
        <source>Use the keyring</source>
        <translation>키링 사용</translation>
    </message>
    <message>
        <source>Replace recovery code</source>
        <translation>복구 코드 교체</translation>
    </message>
    <message>
        <source>The old code will no longer open this profile. Backups made before now open with the old code and not the new one, so keep it for as long as you keep them.</source>
        <translation>이전 코드로는 더 이상 이 프로필을 열 수 없습니다. 지금까지 만든 백업은 새 코드가 아닌 이전 코드로 열리므로, 그 백업을 보관하는 동안에는 이전 코드도 보관하세요.</translation>
    </message>
    <message>
        <source>Backups made before now will open with the recovery code only.</source>
        <translation>지금까지 만든 백업은 복구 코드로만 열 수 있게 됩니다.</translation>
    </message>
    <message>
        <source>Backups made before now need the old passphrase, or the recovery code.</source>
        <translation>지금까지 만든 백업에는 이전 암호나 복구 코드가 필요합니다.</translation>
    </message>
    <message>
        <source>Done. Your files have a new key; make a fresh backup.</source>
        <translation>완료했습니다. 파일의 키가 바뀌었으니 백업을 새로 만드세요.</translation>
    </message>
</context>
<context>
    <name>SelectionPanel</name>
    <message>
        <source>{count} memories</source>
        <translation>기억 {count}개</translation>
    </message>
    <message>
        <source>{safe} in Safe and {spicy} in Spicy</source>
        <translation>안전 영역 {safe}개, 민감 영역 {spicy}개</translation>
    </message>
    <message>
        <source>All in Spicy</source>
        <translation>모두 민감 영역</translation>
    </message>
    <message>
        <source>All in Safe</source>
        <translation>모두 안전 영역</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Settings pages</source>
        <translation>설정 페이지</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Changes are saved as you make them.</source>
        <translation>바꾼 내용은 바로 저장됩니다.</translation>
    </message>
</context>
<context>
    <name>SheetCard</name>
    <message>
        <source>How full the sheet is</source>
        <translation>시트 사용량</translation>
    </message>
    <message>
        <source>Most characters on the sheet</source>
        <translation>시트의 최대 글자 수</translation>
    </message>
    <message>
        <source>Add a rule, such as “Answer in metric”</source>
        <translation>규칙 추가(예: “존댓말로 답해 줘”)</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>새 규칙</translation>
    </message>
    <message>
        <source>Lines of the core sheet</source>
        <translation>핵심 시트의 항목</translation>
    </message>
    <message>
        <source>No rules yet. Add one here, or say “always…” in a chat.</source>
        <translation>아직 규칙이 없습니다. 여기서 추가하거나 대화에서 “항상…”이라고 말해 보세요.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>보관</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
    <message>
        <source>Open its memory</source>
        <translation>해당 기억 열기</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>한도</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>{used:,} of {cap:,} characters</source>
        <translation>{cap:,}자 중 {used:,}자</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Waiting, in no prompt yet</source>
        <translation>대기 중, 아직 프롬프트에 없음</translation>
    </message>
    <message>
        <source>In the archive</source>
        <translation>보관함에 있음</translation>
    </message>
    <message>
        <source>Points at a fact</source>
        <translation>사실을 가리킴</translation>
    </message>
    <message>
        <source>No current fact</source>
        <translation>유효한 사실 없음</translation>
    </message>
    <message>
        <source>{count} characters</source>
        <translation>{count}자</translation>
    </message>
    <message>
        <source>Put on sheet</source>
        <translation>시트에 넣기</translation>
    </message>
    <message>
        <source>Added to the core sheet.</source>
        <translation>핵심 시트에 추가했습니다.</translation>
    </message>
    <message>
        <source>That looks private, so it went on the Spicy sheet.</source>
        <translation>사적인 내용으로 보여 민감 영역의 시트에 넣었습니다.</translation>
    </message>
    <message>
        <source>Moved to the archive.</source>
        <translation>보관함으로 옮겼습니다.</translation>
    </message>
    <message>
        <source>The memory that it came from changes too.</source>
        <translation>이 규칙이 나온 기억도 함께 바뀝니다.</translation>
    </message>
    <message>
        <source>Edit rule</source>
        <translation>규칙 편집</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Rule updated.</source>
        <translation>규칙을 고쳤습니다.</translation>
    </message>
    <message>
        <source>Removed from the core sheet.</source>
        <translation>핵심 시트에서 제거했습니다.</translation>
    </message>
</context>
<context>
    <name>SheetTab</name>
    <message>
        <source>In every prompt, cloud or local.</source>
        <translation>클라우드든 로컬이든 모든 프롬프트에 들어갑니다.</translation>
    </message>
    <message>
        <source>In private prompts only.</source>
        <translation>비공개 프롬프트에만 들어갑니다.</translation>
    </message>
</context>
<context>
    <name>SidePane</name>
    <message>
        <source>Remembered</source>
        <translation>떠올린 기억</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>할 일</translation>
    </message>
    <message>
        <source>Tasks ({count})</source>
        <translation>할 일 ({count})</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>New chat</source>
        <translation>새 대화</translation>
    </message>
    <message>
        <source>New private chat</source>
        <translation>새 비공개 대화</translation>
    </message>
    <message>
        <source>New chat off the record</source>
        <translation>기록하지 않는 새 대화</translation>
    </message>
    <message>
        <source>Search chats</source>
        <translation>대화 검색</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>대화 목록</translation>
    </message>
    <message>
        <source>Off the record</source>
        <translation>기록 안 함</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>저장 안 됨</translation>
    </message>
    <message>
        <source>Your chats will be listed here.</source>
        <translation>대화가 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>No chat holds those words.</source>
        <translation>그 단어가 들어 있는 대화가 없습니다.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>초안</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
</context>
<context>
    <name>SpeakerRow</name>
    <message>
        <source>on this computer</source>
        <translation>이 컴퓨터에서</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>가져옴</translation>
    </message>
    <message>
        <source>via {provider}</source>
        <translation>{provider} 경유</translation>
    </message>
    <message>
        <source>{where}, going on with a task</source>
        <translation>{where}, 할 일 이어서 진행</translation>
    </message>
</context>
<context>
    <name>SplitDialog</name>
    <message>
        <source>Each line becomes a memory. Reword it so that it makes sense alone.</source>
        <translation>한 줄이 기억 하나가 됩니다. 따로 읽어도 뜻이 통하도록 고쳐 쓰세요.</translation>
    </message>
    <message>
        <source>Split this memory</source>
        <translation>이 기억 나누기</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>나누기</translation>
    </message>
    <message>
        <source>Split into {count} memories.</source>
        <translation>기억 {count}개로 나눴습니다.</translation>
    </message>
    <message>
        <source>Split. What looks private went to Spicy.</source>
        <translation>나눴습니다. 사적으로 보이는 내용은 민감 영역으로 보냈습니다.</translation>
    </message>
</context>
<context>
    <name>StandInBar</name>
    <message>
        <source>leaves as it is, this once</source>
        <translation>이번 한 번은 그대로 보냅니다</translation>
    </message>
    <message>
        <source>Use a stand-in</source>
        <translation>대체 표시 사용</translation>
    </message>
    <message>
        <source>leaves as {placeholder}</source>
        <translation>{placeholder} 표시로 바꿔 보냅니다</translation>
    </message>
    <message>
        <source>Send the real value</source>
        <translation>실제 값 보내기</translation>
    </message>
    <message>
        <source>Send a real value…</source>
        <translation>실제 값 보내기…</translation>
    </message>
    <message>
        <source>Other contact details that leave as stand-ins: {count}</source>
        <translation>대체 표시로 보내는 그 밖의 연락처 정보: {count}개</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Skip for now</source>
        <translation>나중에 하기</translation>
    </message>
</context>
<context>
    <name>SubjectsTab</name>
    <message>
        <source>Search people, pets and places</source>
        <translation>사람, 반려동물, 장소 검색</translation>
    </message>
    <message>
        <source>People, pets and places</source>
        <translation>사람, 반려동물, 장소</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>일치하는 항목이 없습니다</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>병합…</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>나누기…</translation>
    </message>
    <message>
        <source>Add a fact…</source>
        <translation>사실 추가…</translation>
    </message>
    <message>
        <source>Mention your sister, your dog or your town, and each gets a page here.</source>
        <translation>가족이나 반려견, 사는 곳을 이야기하면 여기에 각각의 페이지가 생깁니다.</translation>
    </message>
    <message>
        <source>No people or places yet</source>
        <translation>아직 사람이나 장소가 없습니다</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>반려동물</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>장소</translation>
    </message>
    <message>
        <source>What is known</source>
        <translation>알고 있는 것</translation>
    </message>
    <message>
        <source>Open this fact</source>
        <translation>이 사실 열기</translation>
    </message>
    <message>
        <source>Timeline and sources</source>
        <translation>타임라인과 출처</translation>
    </message>
    <message>
        <source>Earlier memories, not shown: {count}</source>
        <translation>표시하지 않은 이전 기억: {count}개</translation>
    </message>
    <message>
        <source>Said</source>
        <translation>한 말</translation>
    </message>
    <message>
        <source>The name changes in each of these memories, and their facts follow.</source>
        <translation>이 기억들에서 이름이 바뀌고 사실도 함께 바뀝니다.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Give the other one a fuller name, then tick the memories that are theirs.</source>
        <translation>다른 한쪽에 더 긴 이름을 붙인 뒤 그쪽의 기억을 선택하세요.</translation>
    </message>
    <message>
        <source>Two with one name</source>
        <translation>이름이 같은 둘</translation>
    </message>
    <message>
        <source>Merged.</source>
        <translation>병합했습니다.</translation>
    </message>
</context>
<context>
    <name>TakingDialog</name>
    <message>
        <source>What goes with it</source>
        <translation>함께 처리되는 항목</translation>
    </message>
    <message>
        <source>Where the words are</source>
        <translation>단어가 있는 곳</translation>
    </message>
    <message>
        <source>Erasing cannot reach exports, backups kept elsewhere, or what a provider already has.</source>
        <translation>내보낸 파일, 다른 곳에 둔 백업, 제공업체가 이미 받은 내용에는 영구 삭제가 적용되지 않습니다.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장하는 중…</translation>
    </message>
    <message>
        <source>And {count} more</source>
        <translation>외 {count}개</translation>
    </message>
    <message>
        <source>Looking for what depends on it…</source>
        <translation>딸린 항목을 찾는 중…</translation>
    </message>
    <message>
        <source>These words are found nowhere.</source>
        <translation>이 단어는 어디에도 없습니다.</translation>
    </message>
    <message>
        <source>Nothing else depends on it.</source>
        <translation>딸린 항목이 없습니다.</translation>
    </message>
    <message>
        <source>{verdict} What was sent cannot be called back.</source>
        <translation>{verdict} 이미 보낸 내용은 회수할 수 없습니다.</translation>
    </message>
    <message>
        <source>What you ticked takes more along. Check the list again.</source>
        <translation>선택한 항목에 딸린 것이 더 있습니다. 목록을 다시 확인하세요.</translation>
    </message>
    <message>
        <source>Erased. {verdict}</source>
        <translation>영구 삭제했습니다. {verdict}</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>영구 삭제하는 중…</translation>
    </message>
    <message>
        <source>Moving…</source>
        <translation>옮기는 중…</translation>
    </message>
    <message>
        <source>Moved to Spicy.</source>
        <translation>민감 영역으로 옮겼습니다.</translation>
    </message>
</context>
<context>
    <name>TaskDialog</name>
    <message>
        <source>Edit the task</source>
        <translation>할 일 편집</translation>
    </message>
    <message>
        <source>If the new wording is private, the task moves to Spicy.</source>
        <translation>새 문구가 사적인 내용이면 할 일이 민감 영역으로 옮겨집니다.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Remind me</source>
        <translation>알림 받기</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시각</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>{weekday}, {date}</source>
        <translation>{date} ({weekday})</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>한 번</translation>
    </message>
    <message>
        <source>Every weekday</source>
        <translation>평일마다</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>매시간</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>매일</translation>
    </message>
    <message>
        <source>Every week</source>
        <translation>매주</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>매달</translation>
    </message>
    <message>
        <source>Every year</source>
        <translation>매년</translation>
    </message>
    <message>
        <source>Every {count} hours</source>
        <translation>{count}시간마다</translation>
    </message>
    <message>
        <source>Every {count} days</source>
        <translation>{count}일마다</translation>
    </message>
    <message>
        <source>Every {count} weeks</source>
        <translation>{count}주마다</translation>
    </message>
    <message>
        <source>Every {count} months</source>
        <translation>{count}개월마다</translation>
    </message>
    <message>
        <source>Every {count} years</source>
        <translation>{count}년마다</translation>
    </message>
</context>
<context>
    <name>TaskView</name>
    <message>
        <source>Add a task, with a time if you like</source>
        <translation>할 일 추가 (시간도 쓸 수 있습니다)</translation>
    </message>
    <message>
        <source>Add a task</source>
        <translation>할 일 추가</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>할 일</translation>
    </message>
    <message>
        <source>No tasks</source>
        <translation>할 일 없음</translation>
    </message>
    <message>
        <source>What you say you will do is proposed here.</source>
        <translation>하겠다고 말한 일을 여기에 제안합니다.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>빼기</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>제안됨</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>해야 할 일</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>수락</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>다시 열기</translation>
    </message>
    <message>
        <source>Task dismissed.</source>
        <translation>할 일을 뺐습니다.</translation>
    </message>
</context>
<context>
    <name>Thumbnail</name>
    <message>
        <source>View the image</source>
        <translation>이미지 보기</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>Latest</source>
        <translation>최근으로</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>대화</translation>
    </message>
</context>
<context>
    <name>TransferCommands</name>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Open Bicameral</source>
        <translation>Bicameral 열기</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Missed reminder</source>
        <translation>놓친 알림</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>알림</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>미루기</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>완료했습니다.</translation>
    </message>
</context>
<context>
    <name>TroubleRow</name>
    <message>
        <source>Retry</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Answer locally</source>
        <translation>로컬에서 답변</translation>
    </message>
    <message>
        <source>Get a local model</source>
        <translation>로컬 모델 받기</translation>
    </message>
    <message>
        <source>This reply was stopped.</source>
        <translation>답변을 중지했습니다.</translation>
    </message>
    <message>
        <source>This reply was interrupted. What had arrived is kept.</source>
        <translation>답변이 도중에 끊겼습니다. 받은 부분은 남아 있습니다.</translation>
    </message>
    <message>
        <source>This message has not been answered.</source>
        <translation>아직 답변하지 않은 메시지입니다.</translation>
    </message>
</context>
<context>
    <name>TurnActions</name>
    <message>
        <source>Forgotten. It is in the trash.</source>
        <translation>잊었습니다. 휴지통에 있습니다.</translation>
    </message>
    <message>
        <source>Apply that answer to my own situation.</source>
        <translation>그 답변을 내 상황에 맞게 적용해 줘.</translation>
    </message>
    <message>
        <source>Remembered.</source>
        <translation>기억했습니다.</translation>
    </message>
    <message>
        <source>Not kept as a memory. The conversation still has it.</source>
        <translation>기억으로 남기지 않았습니다. 대화에는 그대로 있습니다.</translation>
    </message>
    <message>
        <source>Remember this</source>
        <translation>이것 기억하기</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>내 메시지</translation>
    </message>
    <message>
        <source>Edit and resend</source>
        <translation>고쳐서 다시 보내기</translation>
    </message>
    <message>
        <source>Regenerate with</source>
        <translation>다른 모델로 다시 생성</translation>
    </message>
    <message>
        <source>Make this private…</source>
        <translation>비공개로 바꾸기…</translation>
    </message>
    <message>
        <source>That wasn&apos;t private…</source>
        <translation>사적인 내용이 아니었음…</translation>
    </message>
    <message>
        <source>Has this ever left?</source>
        <translation>나간 적이 있을까요?</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>영구 삭제…</translation>
    </message>
    <message>
        <source>You, {when}</source>
        <translation>나, {when}</translation>
    </message>
    <message>
        <source>These turns were replaced when you regenerated or resent.</source>
        <translation>다시 생성하거나 다시 보내면서 대체된 문답입니다.</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>이전 버전</translation>
    </message>
    <message>
        <source>Answer this again?</source>
        <translation>다시 답변할까요?</translation>
    </message>
    <message>
        <source>The turns after it leave the conversation, and stay under Earlier versions.</source>
        <translation>그 뒤의 문답은 대화에서 빠지고 ‘이전 버전’에 남습니다.</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>다시 생성</translation>
    </message>
    <message>
        <source>Wait for the reply to finish, or stop it.</source>
        <translation>답변이 끝날 때까지 기다리거나 답변을 중지하세요.</translation>
    </message>
</context>
<context>
    <name>UndoHistory</name>
    <message>
        <source>Stopped partway.</source>
        <translation>도중에 멈췄습니다.</translation>
    </message>
    <message>
        <source>Undone: {what}</source>
        <translation>실행 취소: {what}</translation>
    </message>
    <message>
        <source>Redone: {what}</source>
        <translation>다시 실행: {what}</translation>
    </message>
    <message>
        <source>This has changed since</source>
        <translation>그 뒤에 바뀐 내용이 있습니다</translation>
    </message>
    <message>
        <source>Something else changed these memories afterwards. Going on overwrites that.</source>
        <translation>그 뒤에 다른 작업이 이 기억을 바꿨습니다. 계속하면 그 변경을 덮어씁니다.</translation>
    </message>
    <message>
        <source>Undo anyway</source>
        <translation>그래도 실행 취소</translation>
    </message>
    <message>
        <source>Redo anyway</source>
        <translation>그래도 다시 실행</translation>
    </message>
</context>
<context>
    <name>UnlockScreen</name>
    <message>
        <source>Opening…</source>
        <translation>여는 중…</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>잠금 해제</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>백업 복원…</translation>
    </message>
    <message>
        <source>Bicameral is locked</source>
        <translation>Bicameral이 잠겨 있습니다</translation>
    </message>
    <message>
        <source>The key is in your system keyring.</source>
        <translation>키는 시스템 키링에 있습니다.</translation>
    </message>
    <message>
        <source>Enter your passphrase, or your recovery code.</source>
        <translation>암호나 복구 코드를 입력하세요.</translation>
    </message>
    <message>
        <source>Passphrase or recovery code</source>
        <translation>암호 또는 복구 코드</translation>
    </message>
    <message>
        <source>Enter the recovery code, or leave it empty to try the keyring again.</source>
        <translation>복구 코드를 입력하세요. 키링을 다시 시도하려면 비워 두세요.</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>복구 코드</translation>
    </message>
    <message>
        <source>The profile cannot be opened</source>
        <translation>프로필을 열 수 없습니다</translation>
    </message>
    <message>
        <source>Nothing was overwritten.</source>
        <translation>아무것도 덮어쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 시도</translation>
    </message>
</context>
<context>
    <name>WarningsDialog</name>
    <message>
        <source>Spicy now, but left earlier</source>
        <translation>지금은 민감하지만 예전에 나간 내용</translation>
    </message>
    <message>
        <source>These are private now, and their words are in requests that have already left. Erasing one blanks it in the ledger, but cannot reach what a provider has.</source>
        <translation>지금은 비공개이지만 이미 나간 요청에 들어 있는 내용입니다. 영구 삭제하면 장부에서는 지워지지만, 제공업체가 받은 것까지 지울 수는 없습니다.</translation>
    </message>
    <message>
        <source>Show its requests</source>
        <translation>관련 요청 보기</translation>
    </message>
    <message>
        <source>Open memory</source>
        <translation>기억 열기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>기억</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>메시지</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>할 일</translation>
    </message>
    <message>
        <source>Always-private word</source>
        <translation>항상 비공개인 단어</translation>
    </message>
</context>
<context>
    <name>WayBackBanner</name>
    <message>
        <source>Release messages…</source>
        <translation>메시지 옮기기…</translation>
    </message>
    <message>
        <source>Back to safe</source>
        <translation>안전으로 돌아가기</translation>
    </message>
    <message>
        <source>This conversation seems to have moved on.</source>
        <translation>대화 주제가 바뀐 것 같습니다.</translation>
    </message>
    <message>
        <source>Some messages stayed here only because of an earlier one.</source>
        <translation>일부 메시지는 앞의 메시지 때문에 여기에 남았습니다.</translation>
    </message>
</context>
<context>
    <name>WindowNotices</name>
    <message>
        <source>The curtain is drawn: everything spicy is hidden.</source>
        <translation>커튼을 쳤습니다. 민감한 내용은 모두 가려져 있습니다.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>걷기</translation>
    </message>
    <message>
        <source>Save your recovery code. It opens your memories if the key is ever lost.</source>
        <translation>복구 코드를 저장하세요. 키를 잃어버려도 이 코드로 기억을 열 수 있습니다.</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>코드 보기</translation>
    </message>
    <message>
        <source>You used the recovery code. Choose how to unlock from now on.</source>
        <translation>복구 코드로 열었습니다. 앞으로 잠금을 해제할 방법을 고르세요.</translation>
    </message>
    <message>
        <source>Open Security</source>
        <translation>보안 열기</translation>
    </message>
    <message>
        <source>This is a demo with an invented life. It is thrown away when you quit.</source>
        <translation>가상의 삶으로 꾸민 데모입니다. 종료하면 모두 사라집니다.</translation>
    </message>
    <message>
        <source>Memories</source>
        <translation>기억</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>사실</translation>
    </message>
    <message>
        <source>A dream</source>
        <translation>꿈</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>감사</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>설정 열기</translation>
    </message>
    <message>
        <source>Background work is paused. {cause}</source>
        <translation>백그라운드 작업이 일시 중지되었습니다. {cause}</translation>
    </message>
</context>
<context>
    <name>Wizard</name>
    <message>
        <source>Back</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>백업 복원…</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>{count}단계 중 {number}단계</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Rehearsal</source>
        <translation>되새김</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>병합</translation>
    </message>
    <message>
        <source>Fact retired</source>
        <translation>사실 만료</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Refinement</source>
        <translation>다듬기</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>통찰</translation>
    </message>
    <message>
        <source>Pruning</source>
        <translation>정리</translation>
    </message>
    <message>
        <source>Looks like junk</source>
        <translation>불필요해 보이는 기억</translation>
    </message>
    <message>
        <source>Seems over</source>
        <translation>끝난 듯함</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>놓친 내용</translation>
    </message>
    <message>
        <source>About you</source>
        <translation>내 정보</translation>
    </message>
    <message>
        <source>Rewording</source>
        <translation>고쳐 쓰기</translation>
    </message>
    <message>
        <source>Your edit</source>
        <translation>내 편집</translation>
    </message>
    <message>
        <source>Requests, small talk and pasted text go back to the archive, where recall still finds them. What you untick teaches what is worth keeping.</source>
        <translation>요청, 잡담, 붙여 넣은 글은 보관함으로 돌아가며 계속 회상할 수 있습니다. 선택을 해제한 항목으로 무엇을 기억할지 배웁니다.</translation>
    </message>
    <message>
        <source>The same thing, said again</source>
        <translation>같은 말의 반복</translation>
    </message>
    <message>
        <source>The fullest wording stays, with the others as its sources.</source>
        <translation>가장 자세한 표현이 남고 나머지는 그 출처가 됩니다.</translation>
    </message>
    <message>
        <source>Plans and passing states whose time has gone go back to the archive.</source>
        <translation>때가 지난 계획과 일시적인 상태는 보관함으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>In conflict</source>
        <translation>서로 충돌</translation>
    </message>
    <message>
        <source>Ticked, only the later statement is true now. Unticked, both stay.</source>
        <translation>선택하면 나중 말만 지금 맞는 것으로 봅니다. 해제하면 둘 다 남습니다.</translation>
    </message>
    <message>
        <source>These words keep being recalled from the archive, and become memories.</source>
        <translation>보관함에서 자주 회상되는 말을 기억으로 만듭니다.</translation>
    </message>
    <message>
        <source>Lines to add, change or drop. The memories themselves stay.</source>
        <translation>추가하거나 바꾸거나 뺄 줄입니다. 기억 자체는 남습니다.</translation>
    </message>
    <message>
        <source>A model&apos;s wording</source>
        <translation>모델이 쓴 문장</translation>
    </message>
    <message>
        <source>The linter passed these, but it can miss a change of meaning. Read them.</source>
        <translation>린터를 통과했지만 뜻이 바뀐 것을 놓칠 수 있습니다. 읽어 보세요.</translation>
    </message>
    <message>
        <source>Rejected by the linter</source>
        <translation>검사기가 거절함</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>적용됨</translation>
    </message>
    <message>
        <source>Waits for you</source>
        <translation>검토 대기</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>거절됨</translation>
    </message>
    <message>
        <source>Reverted</source>
        <translation>되돌림</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>The model {name}</source>
        <translation>{name} 모델</translation>
    </message>
    <message>
        <source>The assistant {name}</source>
        <translation>{name} 비서</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Your imports</source>
        <translation>가져온 자료</translation>
    </message>
    <message>
        <source>A fixed rule, with no model</source>
        <translation>정해진 규칙(모델 미사용)</translation>
    </message>
    <message>
        <source>{count} waiting</source>
        <translation>{count}건 대기 중</translation>
    </message>
    <message>
        <source>{count} merged</source>
        <translation>병합 {count}</translation>
    </message>
    <message>
        <source>{count} refined</source>
        <translation>다듬기 {count}</translation>
    </message>
    <message>
        <source>{count} abstracted</source>
        <translation>통찰 {count}</translation>
    </message>
    <message>
        <source>{count} pruned</source>
        <translation>정리 {count}</translation>
    </message>
    <message>
        <source>{count} archived</source>
        <translation>보관함 {count}개</translation>
    </message>
    <message>
        <source>{count} remembered</source>
        <translation>기억함 {count}개</translation>
    </message>
    <message>
        <source>{count} for About you</source>
        <translation>내 정보 {count}개</translation>
    </message>
    <message>
        <source>{count} reconciled</source>
        <translation>사실 조정 {count}</translation>
    </message>
    <message>
        <source>{count} rehearsed</source>
        <translation>되새김 {count}</translation>
    </message>
    <message>
        <source>{count} linked</source>
        <translation>연결 {count}</translation>
    </message>
    <message>
        <source>{count} rejected</source>
        <translation>거절 {count}</translation>
    </message>
    <message>
        <source>{count} reverted</source>
        <translation>되돌림 {count}</translation>
    </message>
</context>
<context>
    <name>_Requests</name>
    <message>
        <source>partly erased</source>
        <translation>일부 영구 삭제됨</translation>
    </message>
    <message>
        <source>Holds spicy text</source>
        <translation>민감한 내용 포함</translation>
    </message>
</context>
<context>
    <name>attachment.empty</name>
    <message>
        <source>{name} is empty; choose another file.</source>
        <translation>{name} 파일이 비어 있습니다. 다른 파일을 고르세요.</translation>
    </message>
</context>
<context>
    <name>attachment.not_a_file</name>
    <message>
        <source>{name} is not a file; choose a text or PDF file.</source>
        <translation>{name} 항목은 파일이 아닙니다. 텍스트나 PDF 파일을 고르세요.</translation>
    </message>
</context>
<context>
    <name>attachment.too_big</name>
    <message>
        <source>{name} is larger than {limit} MB; attach a part of it.</source>
        <translation>{name} 파일이 {limit}MB보다 큽니다. 일부만 첨부하세요.</translation>
    </message>
</context>
<context>
    <name>attachment.unreadable</name>
    <message>
        <source>{name} could not be read: {cause}.</source>
        <translation>{name} 파일을 읽지 못했습니다({cause}).</translation>
    </message>
</context>
<context>
    <name>attachment.unsupported</name>
    <message>
        <source>{name} is not text, PDF, .docx or .xlsx; save it as one of those.</source>
        <translation>{name} 파일은 텍스트, PDF, .docx, .xlsx 형식이 아닙니다. 이 중 하나로 저장하세요.</translation>
    </message>
</context>
<context>
    <name>audit.behind_curtain</name>
    <message>
        <source>Searching is off while the curtain is drawn: it could show what it hides.</source>
        <translation>가린 내용이 드러날 수 있어 커튼을 친 동안에는 검색할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>audit.category.conversation</name>
    <message>
        <source>Other conversation</source>
        <translation>그 밖의 대화</translation>
    </message>
</context>
<context>
    <name>audit.category.documents</name>
    <message>
        <source>Documents</source>
        <translation>문서</translation>
    </message>
</context>
<context>
    <name>audit.category.tasks</name>
    <message>
        <source>Tasks</source>
        <translation>할 일</translation>
    </message>
</context>
<context>
    <name>audit.inside_profile</name>
    <message>
        <source>A report cannot be saved inside the profile; choose another folder.</source>
        <translation>보고서는 프로필 안에 저장할 수 없습니다. 다른 폴더를 고르세요.</translation>
    </message>
</context>
<context>
    <name>audit.kind.all</name>
    <message>
        <source>Everything</source>
        <translation>전체</translation>
    </message>
</context>
<context>
    <name>audit.kind.chats</name>
    <message>
        <source>Chats</source>
        <translation>대화</translation>
    </message>
</context>
<context>
    <name>audit.kind.checks</name>
    <message>
        <source>Key tests and model lists</source>
        <translation>키 테스트 및 모델 목록</translation>
    </message>
</context>
<context>
    <name>audit.kind.copies</name>
    <message>
        <source>Exports and backups</source>
        <translation>내보내기 및 백업</translation>
    </message>
</context>
<context>
    <name>audit.kind.downloads</name>
    <message>
        <source>Downloads</source>
        <translation>다운로드</translation>
    </message>
</context>
<context>
    <name>audit.kind.erased</name>
    <message>
        <source>Partly erased</source>
        <translation>일부 영구 삭제됨</translation>
    </message>
</context>
<context>
    <name>audit.kind.failed</name>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
</context>
<context>
    <name>audit.kind.programs</name>
    <message>
        <source>Other programs</source>
        <translation>다른 프로그램</translation>
    </message>
</context>
<context>
    <name>audit.left_often</name>
    <message>
        <source>This left {count} times, from {first} to {last}, to {destinations}.</source>
        <translation>{first}부터 {last}까지 {count}번 나갔습니다. 보낸 곳: {destinations}.</translation>
    </message>
</context>
<context>
    <name>audit.left_on_one_day</name>
    <message>
        <source>This left {count} times, on {day}, to {destinations}.</source>
        <translation>{day}에 {count}번 나갔습니다. 보낸 곳: {destinations}.</translation>
    </message>
</context>
<context>
    <name>audit.left_once</name>
    <message>
        <source>This left once, on {day}, to {destinations}.</source>
        <translation>{day}에 한 번 나갔습니다. 보낸 곳: {destinations}.</translation>
    </message>
</context>
<context>
    <name>audit.maybe_erased</name>
    <message>
        <source>Nothing in the ledger matches. Erased passages cannot be searched; requests that have some: {count}.</source>
        <translation>장부에 일치하는 내용이 없습니다. 영구 삭제된 부분은 검색할 수 없으며, 그런 부분이 있는 요청은 {count}건입니다.</translation>
    </message>
</context>
<context>
    <name>audit.never_left</name>
    <message>
        <source>This has never left in a request.</source>
        <translation>요청에 담겨 나간 적이 없습니다.</translation>
    </message>
</context>
<context>
    <name>audit.no_phrase</name>
    <message>
        <source>Type a word or a phrase to look for.</source>
        <translation>찾을 단어나 문구를 입력하세요.</translation>
    </message>
</context>
<context>
    <name>audit.only_in_copies</name>
    <message>
        <source>This has never left in a request. It may be in an export or a backup that you made.</source>
        <translation>요청에 담겨 나간 적이 없습니다. 직접 만든 내보내기 파일이나 백업에는 들어 있을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>audit.only_with_consent</name>
    <message>
        <source>Nothing spicy is in the ledger, but for what you chose to send once. Such requests: {consented}. Spicy items checked: {items}. Requests checked: {requests}.</source>
        <translation>한 번만 보내기로 직접 보낸 것 외에는 장부에 민감한 내용이 없습니다. 그런 요청: {consented}건. 확인한 민감 항목: {items}개. 확인한 요청: {requests}건.</translation>
    </message>
</context>
<context>
    <name>audit.other_spelling</name>
    <message>
        <source>No request has exactly this, but it left spelled {spellings}.</source>
        <translation>똑같은 내용이 담긴 요청은 없지만 다른 표기로 나갔습니다: {spellings}.</translation>
    </message>
</context>
<context>
    <name>audit.other_words</name>
    <message>
        <source>No request has exactly this, but things like it have left: {count}.</source>
        <translation>똑같은 내용이 담긴 요청은 없지만 비슷한 내용 {count}개가 나갔습니다.</translation>
    </message>
</context>
<context>
    <name>audit.outcome.done</name>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
</context>
<context>
    <name>audit.outcome.failed</name>
    <message>
        <source>Sent, reply failed</source>
        <translation>보냄, 응답 실패</translation>
    </message>
</context>
<context>
    <name>audit.outcome.redirected</name>
    <message>
        <source>Redirected</source>
        <translation>리디렉션됨</translation>
    </message>
</context>
<context>
    <name>audit.outcome.rejected</name>
    <message>
        <source>Sent, refused</source>
        <translation>보냄, 거부됨</translation>
    </message>
</context>
<context>
    <name>audit.outcome.stopped</name>
    <message>
        <source>Sent, stopped</source>
        <translation>보냄, 중지됨</translation>
    </message>
</context>
<context>
    <name>audit.outcome.unknown</name>
    <message>
        <source>No outcome recorded</source>
        <translation>결과 기록 없음</translation>
    </message>
</context>
<context>
    <name>audit.outcome.unreached</name>
    <message>
        <source>Not sent</source>
        <translation>보내지 않음</translation>
    </message>
</context>
<context>
    <name>audit.pdf_failed</name>
    <message>
        <source>The PDF could not be made, which needs Qt, a font and free space; save it as .html instead.</source>
        <translation>PDF를 만들지 못했습니다. Qt와 글꼴, 여유 공간이 필요합니다. 대신 .html 파일로 저장하세요.</translation>
    </message>
</context>
<context>
    <name>audit.phrase_too_long</name>
    <message>
        <source>A search has at most {limit} characters; shorten it.</source>
        <translation>검색어는 {limit}자까지입니다. 줄여 주세요.</translation>
    </message>
</context>
<context>
    <name>audit.purpose.backup</name>
    <message>
        <source>Backup</source>
        <translation>백업</translation>
    </message>
</context>
<context>
    <name>audit.purpose.chat</name>
    <message>
        <source>Chat</source>
        <translation>대화</translation>
    </message>
</context>
<context>
    <name>audit.purpose.dream</name>
    <message>
        <source>Dream</source>
        <translation>꿈</translation>
    </message>
</context>
<context>
    <name>audit.purpose.export</name>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
</context>
<context>
    <name>audit.purpose.key_test</name>
    <message>
        <source>Key test</source>
        <translation>키 테스트</translation>
    </message>
</context>
<context>
    <name>audit.purpose.mcp</name>
    <message>
        <source>Answer to another program</source>
        <translation>다른 프로그램에 보낸 응답</translation>
    </message>
</context>
<context>
    <name>audit.purpose.model_download</name>
    <message>
        <source>Model download</source>
        <translation>모델 다운로드</translation>
    </message>
</context>
<context>
    <name>audit.purpose.model_list</name>
    <message>
        <source>Model list</source>
        <translation>모델 목록</translation>
    </message>
</context>
<context>
    <name>audit.purpose.report</name>
    <message>
        <source>Audit report</source>
        <translation>감사 보고서</translation>
    </message>
</context>
<context>
    <name>audit.reading_spicy</name>
    <message>
        <source>Reading what is spicy…</source>
        <translation>민감한 내용을 읽는 중…</translation>
    </message>
</context>
<context>
    <name>audit.scanning</name>
    <message>
        <source>Scanning the ledger…</source>
        <translation>장부를 살피는 중…</translation>
    </message>
</context>
<context>
    <name>audit.section.assistant</name>
    <message>
        <source>Assistant</source>
        <translation>비서</translation>
    </message>
</context>
<context>
    <name>audit.section.options</name>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
</context>
<context>
    <name>audit.section.system</name>
    <message>
        <source>Instructions</source>
        <translation>지침</translation>
    </message>
</context>
<context>
    <name>audit.section.text</name>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
</context>
<context>
    <name>audit.section.tool_result</name>
    <message>
        <source>Tool result</source>
        <translation>도구 결과</translation>
    </message>
</context>
<context>
    <name>audit.section.tools</name>
    <message>
        <source>Tools offered</source>
        <translation>제공된 도구</translation>
    </message>
</context>
<context>
    <name>audit.section.user</name>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
</context>
<context>
    <name>audit.standing.gone</name>
    <message>
        <source>Only in the ledger</source>
        <translation>장부에만 있음</translation>
    </message>
</context>
<context>
    <name>audit.standing.held</name>
    <message>
        <source>Held back</source>
        <translation>보류됨</translation>
    </message>
</context>
<context>
    <name>audit.standing.safe</name>
    <message>
        <source>Safe</source>
        <translation>안전</translation>
    </message>
</context>
<context>
    <name>audit.standing.spicy</name>
    <message>
        <source>Spicy now</source>
        <translation>지금은 민감</translation>
    </message>
</context>
<context>
    <name>audit.standing.stopped</name>
    <message>
        <source>No longer sent</source>
        <translation>보내기 중지됨</translation>
    </message>
</context>
<context>
    <name>audit.this_machine</name>
    <message>
        <source>Files and programs</source>
        <translation>파일 및 프로그램</translation>
    </message>
</context>
<context>
    <name>audit.told.about_you</name>
    <message>
        <source>About you</source>
        <translation>내 정보</translation>
    </message>
</context>
<context>
    <name>audit.told.document</name>
    <message>
        <source>Document</source>
        <translation>문서</translation>
    </message>
</context>
<context>
    <name>audit.told.exchange</name>
    <message>
        <source>Quoted exchange</source>
        <translation>인용된 대화</translation>
    </message>
</context>
<context>
    <name>audit.told.fact</name>
    <message>
        <source>Fact</source>
        <translation>사실</translation>
    </message>
</context>
<context>
    <name>audit.told.image</name>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
</context>
<context>
    <name>audit.told.memory</name>
    <message>
        <source>Memory</source>
        <translation>기억</translation>
    </message>
</context>
<context>
    <name>audit.told.message</name>
    <message>
        <source>Message</source>
        <translation>메시지</translation>
    </message>
</context>
<context>
    <name>audit.told.task</name>
    <message>
        <source>Task</source>
        <translation>할 일</translation>
    </message>
</context>
<context>
    <name>audit.unknown_format</name>
    <message>
        <source>End the report&apos;s file name in .html, .pdf, .csv or .json.</source>
        <translation>보고서 파일 이름은 .html, .pdf, .csv, .json 중 하나로 끝나야 합니다.</translation>
    </message>
</context>
<context>
    <name>audit.unsearchable</name>
    <message>
        <source>{verdict} Erased passages cannot be searched; requests that have some: {count}.</source>
        <translation>{verdict} 영구 삭제된 부분은 검색할 수 없으며, 그런 부분이 있는 요청은 {count}건입니다.</translation>
    </message>
</context>
<context>
    <name>audit.unwritable</name>
    <message>
        <source>The report could not be written to {path} ({cause}); choose another place.</source>
        <translation>보고서를 {path}에 쓰지 못했습니다({cause}). 다른 위치를 고르세요.</translation>
    </message>
</context>
<context>
    <name>audit.wall_findings</name>
    <message>
        <source>Some things are spicy now but left earlier. Found: {count}.</source>
        <translation>지금은 민감하지만 예전에 나간 내용을 {count}개 찾았습니다.</translation>
    </message>
</context>
<context>
    <name>audit.wall_holds</name>
    <message>
        <source>Nothing spicy is in the ledger. Spicy items checked: {items}. Requests checked: {requests}.</source>
        <translation>장부에 민감한 내용이 없습니다. 민감 항목 {items}개와 요청 {requests}건을 확인했습니다.</translation>
    </message>
</context>
<context>
    <name>audit.withheld</name>
    <message>
        <source>This was withheld: a stand-in went in its place. Requests: {count}.</source>
        <translation>이 내용은 보내지 않았고 대체 표시를 대신 보냈습니다. 요청: {count}건.</translation>
    </message>
</context>
<context>
    <name>audit.withheld.address</name>
    <message>
        <source>street address</source>
        <translation>도로명 주소</translation>
    </message>
</context>
<context>
    <name>audit.withheld.birth_date</name>
    <message>
        <source>birth date</source>
        <translation>생년월일</translation>
    </message>
</context>
<context>
    <name>audit.withheld.email</name>
    <message>
        <source>e-mail address</source>
        <translation>이메일 주소</translation>
    </message>
</context>
<context>
    <name>audit.withheld.phone</name>
    <message>
        <source>phone number</source>
        <translation>전화번호</translation>
    </message>
</context>
<context>
    <name>audit.withheld.postcode</name>
    <message>
        <source>postcode</source>
        <translation>우편번호</translation>
    </message>
</context>
<context>
    <name>audit.writing_report</name>
    <message>
        <source>Writing the report…</source>
        <translation>보고서를 쓰는 중…</translation>
    </message>
</context>
<context>
    <name>backup.another_profiles</name>
    <message>
        <source>{path} is a backup of another profile, and was left as it is; choose another name.</source>
        <translation>{path} 파일은 다른 프로필의 백업이어서 그대로 두었습니다. 다른 이름을 고르세요.</translation>
    </message>
</context>
<context>
    <name>backup.automatic.help</name>
    <message>
        <source>Once a day while the window is open. An erase replaces them.</source>
        <translation>창이 열려 있는 동안 하루에 한 번 백업합니다. 영구 삭제를 하면 새 백업으로 교체됩니다.</translation>
    </message>
</context>
<context>
    <name>backup.automatic.label</name>
    <message>
        <source>Back up automatically</source>
        <translation>자동으로 백업</translation>
    </message>
</context>
<context>
    <name>backup.beyond_erasing</name>
    <message>
        <source>Erasing does not reach it</source>
        <translation>영구 삭제가 적용되지 않음</translation>
    </message>
</context>
<context>
    <name>backup.code_only</name>
    <message>
        <source>Needs the recovery code</source>
        <translation>복구 코드 필요</translation>
    </message>
</context>
<context>
    <name>backup.copying</name>
    <message>
        <source>Copying the profile</source>
        <translation>프로필을 복사하는 중</translation>
    </message>
</context>
<context>
    <name>backup.damaged</name>
    <message>
        <source>The backup {path} is damaged or incomplete, so nothing was changed; use another copy.</source>
        <translation>{path} 백업이 손상되었거나 불완전하여 아무것도 바꾸지 않았습니다. 다른 사본을 쓰세요.</translation>
    </message>
</context>
<context>
    <name>backup.in_profile</name>
    <message>
        <source>A backup cannot go among the profile&apos;s own files; choose another folder.</source>
        <translation>백업은 프로필의 파일과 같은 곳에 둘 수 없습니다. 다른 폴더를 고르세요.</translation>
    </message>
</context>
<context>
    <name>backup.kept.help</name>
    <message>
        <source>The oldest is deleted once a new one is safely written.</source>
        <translation>새 백업이 무사히 저장되면 가장 오래된 백업을 삭제합니다.</translation>
    </message>
</context>
<context>
    <name>backup.kept.label</name>
    <message>
        <source>Automatic backups to keep</source>
        <translation>보관할 자동 백업 수</translation>
    </message>
</context>
<context>
    <name>backup.no_file</name>
    <message>
        <source>There is no file {path}; check the name.</source>
        <translation>{path} 파일이 없습니다. 이름을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>backup.no_folder</name>
    <message>
        <source>There is no folder {path}; connect its disk, or choose another folder.</source>
        <translation>{path} 폴더가 없습니다. 디스크를 연결하거나 다른 폴더를 고르세요.</translation>
    </message>
</context>
<context>
    <name>backup.not_a_backup</name>
    <message>
        <source>{path} is not a Bicameral backup; choose a backup, or use Import if it is an export.</source>
        <translation>{path} 파일은 Bicameral 백업이 아닙니다. 백업 파일을 고르거나, 내보낸 파일이라면 ‘가져오기’를 이용하세요.</translation>
    </message>
</context>
<context>
    <name>backup.not_migrated</name>
    <message>
        <source>The profile was not updated to this version, because it could not be backed up first. {cause}</source>
        <translation>먼저 백업하지 못해 프로필을 이 버전으로 업데이트하지 않았습니다. {cause}</translation>
    </message>
</context>
<context>
    <name>backup.old_code</name>
    <message>
        <source>Needs the old recovery code, not the new one</source>
        <translation>새 코드가 아닌 이전 복구 코드 필요</translation>
    </message>
</context>
<context>
    <name>backup.old_passphrase</name>
    <message>
        <source>Needs the old passphrase, or the recovery code</source>
        <translation>이전 암호 또는 복구 코드 필요</translation>
    </message>
</context>
<context>
    <name>backup.old_secrets</name>
    <message>
        <source>Needs the old passphrase or the old recovery code</source>
        <translation>이전 암호 또는 이전 복구 코드 필요</translation>
    </message>
</context>
<context>
    <name>backup.packing</name>
    <message>
        <source>Writing the backup</source>
        <translation>백업을 쓰는 중</translation>
    </message>
</context>
<context>
    <name>backup.reason.automatic</name>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
</context>
<context>
    <name>backup.reason.manual</name>
    <message>
        <source>Made by you</source>
        <translation>직접 만듦</translation>
    </message>
</context>
<context>
    <name>backup.reason.migration</name>
    <message>
        <source>Before an update</source>
        <translation>업데이트 전</translation>
    </message>
</context>
<context>
    <name>backup.reason.restore</name>
    <message>
        <source>Before a restore</source>
        <translation>복원 전</translation>
    </message>
</context>
<context>
    <name>backup.secret_needed</name>
    <message>
        <source>This backup opens with the passphrase or the recovery code that it was made under; enter one.</source>
        <translation>이 백업은 만들 당시의 암호나 복구 코드로 열립니다. 둘 중 하나를 입력하세요.</translation>
    </message>
</context>
<context>
    <name>backup.unpacking</name>
    <message>
        <source>Reading the backup</source>
        <translation>백업을 읽는 중</translation>
    </message>
</context>
<context>
    <name>backup.unreadable</name>
    <message>
        <source>{path} cannot be read ({cause}); check the disk and your permissions.</source>
        <translation>{path} 파일을 읽을 수 없습니다({cause}). 디스크와 권한을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>backup.would_overwrite</name>
    <message>
        <source>{path} exists and is not a backup; choose another name.</source>
        <translation>{path} 파일이 이미 있으며 백업이 아닙니다. 다른 이름을 고르세요.</translation>
    </message>
</context>
<context>
    <name>backup.wrong_secret</name>
    <message>
        <source>That does not open this backup, so nothing was changed; use the passphrase or the recovery code that the profile had on {date}.</source>
        <translation>입력한 값으로는 백업이 열리지 않아 아무것도 바꾸지 않았습니다. {date} 당시의 암호나 복구 코드를 쓰세요.</translation>
    </message>
</context>
<context>
    <name>chat.cut_short</name>
    <message>
        <source>The reply reached its length limit.</source>
        <translation>답변이 길이 한도에 이르렀습니다.</translation>
    </message>
</context>
<context>
    <name>chat.empty</name>
    <message>
        <source>The message is empty; write something first.</source>
        <translation>메시지가 비어 있습니다. 먼저 내용을 쓰세요.</translation>
    </message>
</context>
<context>
    <name>chat.empty_reply</name>
    <message>
        <source>The model gave no answer; try again.</source>
        <translation>모델이 답하지 않았습니다. 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>chat.general_too_long</name>
    <message>
        <source>A general question may have {limit} characters, and this has {length}; shorten it.</source>
        <translation>일반화한 질문은 {limit}자까지 쓸 수 있는데 지금은 {length}자입니다. 줄여 주세요.</translation>
    </message>
</context>
<context>
    <name>chat.gone</name>
    <message>
        <source>That message has been moved or erased.</source>
        <translation>그 메시지는 옮겨졌거나 영구 삭제되었습니다.</translation>
    </message>
</context>
<context>
    <name>chat.has_image</name>
    <message>
        <source>An image can&apos;t be checked, so it stays unless you send it.</source>
        <translation>이미지는 검사할 수 없어, 직접 보내지 않는 한 여기에 남습니다.</translation>
    </message>
</context>
<context>
    <name>chat.no_provider_for_once</name>
    <message>
        <source>There is no provider to send this to; add one in Settings.</source>
        <translation>보낼 제공업체가 없습니다. 설정에서 추가하세요.</translation>
    </message>
</context>
<context>
    <name>chat.no_room</name>
    <message>
        <source>There was no room for it in the model&apos;s window.</source>
        <translation>모델의 컨텍스트에 넣을 자리가 없었습니다.</translation>
    </message>
</context>
<context>
    <name>chat.nothing_to_continue</name>
    <message>
        <source>There is no cut reply to continue.</source>
        <translation>이어 쓸 잘린 답변이 없습니다.</translation>
    </message>
</context>
<context>
    <name>chat.off_the_record</name>
    <message>
        <source>This conversation is off the record.</source>
        <translation>기록하지 않는 대화입니다.</translation>
    </message>
</context>
<context>
    <name>chat.only_thought</name>
    <message>
        <source>The model reached the reply&apos;s length limit while still thinking, and gave no answer.</source>
        <translation>모델이 생각하는 도중 답변 길이 한도에 이르러 답하지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>chat.over_the_limit</name>
    <message>
        <source>This message has {length} characters and the limit is {limit}; shorten it.</source>
        <translation>메시지가 {length}자로 한도인 {limit}자를 넘습니다. 내용을 줄여 주세요.</translation>
    </message>
</context>
<context>
    <name>chat.overruled_safe</name>
    <message>
        <source>You said it is not private.</source>
        <translation>사적인 내용이 아니라고 하셨습니다.</translation>
    </message>
</context>
<context>
    <name>chat.resumed</name>
    <message>
        <source>It went on with a task after the context was cleared.</source>
        <translation>컨텍스트를 비운 뒤 할 일을 이어서 진행했습니다.</translation>
    </message>
</context>
<context>
    <name>chat.too_long</name>
    <message>
        <source>This message needs about {tokens} tokens and {model} has room for {room}; shorten it or choose a larger model.</source>
        <translation>이 메시지에는 약 {tokens}토큰이 필요한데 {model}에는 {room}토큰만 들어갑니다. 내용을 줄이거나 더 큰 모델을 고르세요.</translation>
    </message>
</context>
<context>
    <name>chat.waits</name>
    <message>
        <source>The message is saved and waits for a local model; see Settings, or run `bicameral setup`.</source>
        <translation>메시지를 저장했으며 로컬 모델을 기다리고 있습니다. 설정을 확인하거나 `bicameral setup`을 실행하세요.</translation>
    </message>
</context>
<context>
    <name>chat.withheld_turn</name>
    <message>
        <source>This message is no longer given to models, so its reply cannot go on.</source>
        <translation>이 메시지는 더 이상 모델에 전달되지 않으므로 답변을 이어 쓸 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>classifier.embedding_lines</name>
    <message>
        <source>Teaching the classifiers the new embedder</source>
        <translation>분류기에 새 임베딩 모델을 가르치는 중</translation>
    </message>
</context>
<context>
    <name>classifier.fitting</name>
    <message>
        <source>Fitting a classifier</source>
        <translation>분류기 학습 중</translation>
    </message>
</context>
<context>
    <name>classifier.unwritable</name>
    <message>
        <source>A classifier could not be saved in {folder}: {cause}. Free some space.</source>
        <translation>{folder}에 분류기를 저장하지 못했습니다: {cause}. 공간을 확보하세요.</translation>
    </message>
</context>
<context>
    <name>cli.bad_hemisphere</name>
    <message>
        <source>&quot;{value}&quot; is no hemisphere; write safe or spicy.</source>
        <translation>&quot;{value}&quot; 값은 영역 이름이 아닙니다. safe 또는 spicy라고 쓰세요.</translation>
    </message>
</context>
<context>
    <name>cli.bad_time</name>
    <message>
        <source>&quot;{value}&quot; is not an ISO 8601 time; write it as 2026-03-01T09:30.</source>
        <translation>&quot;{value}&quot; 값은 ISO 8601 시각이 아닙니다. 2026-03-01T09:30처럼 쓰세요.</translation>
    </message>
</context>
<context>
    <name>cli.bad_value</name>
    <message>
        <source>{key} cannot be {value}; it takes {allowed}.</source>
        <translation>{key} 설정에 {value} 값은 쓸 수 없습니다. 쓸 수 있는 값: {allowed}.</translation>
    </message>
</context>
<context>
    <name>cli.holds_an_entry</name>
    <message>
        <source>{id} holds an always-private entry; move it, or remove the entry.</source>
        <translation>{id} 항목에는 항상 비공개로 등록한 내용이 있습니다. 항목을 옮기거나 등록을 삭제하세요.</translation>
    </message>
</context>
<context>
    <name>cli.line_too_long</name>
    <message>
        <source>This line is over {megabytes} MB; split it.</source>
        <translation>이 줄이 {megabytes}MB를 넘습니다. 나눠 주세요.</translation>
    </message>
</context>
<context>
    <name>cli.missing_field</name>
    <message>
        <source>This line needs a &quot;{name}&quot; field.</source>
        <translation>이 줄에는 &quot;{name}&quot; 필드가 필요합니다.</translation>
    </message>
</context>
<context>
    <name>cli.model_alternatives</name>
    <message>
        <source>{cause} The profile and the embedder are ready. For a local model, run `bicameral setup` with one of these, the most suitable first: {choices}. `bicameral models` describes them, and lists the files that other apps have.</source>
        <translation>{cause} 프로필과 임베딩 모델은 준비되었습니다. 로컬 모델을 받으려면 다음 중 하나로 `bicameral setup`을 실행하세요(알맞은 순서): {choices}. `bicameral models`는 각 모델의 설명과 다른 앱에 있는 파일을 보여 줍니다.</translation>
    </message>
</context>
<context>
    <name>cli.moved_by_edit</name>
    <message>
        <source>The new wording looks private, so it moved to spicy.</source>
        <translation>새 문구가 사적인 내용으로 보여 민감 영역으로 옮겼습니다.</translation>
    </message>
</context>
<context>
    <name>cli.no_entry</name>
    <message>
        <source>No entry has the id {id}; `bicameral always-private list` shows them.</source>
        <translation>ID가 {id}인 항목이 없습니다. `bicameral always-private list`로 목록을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>cli.no_profile</name>
    <message>
        <source>There is no profile in {folder}; run `bicameral setup`.</source>
        <translation>{folder}에 프로필이 없습니다. `bicameral setup`을 실행하세요.</translation>
    </message>
</context>
<context>
    <name>cli.no_setting</name>
    <message>
        <source>There is no setting {key}; `bicameral settings` lists them.</source>
        <translation>{key} 설정은 없습니다. `bicameral settings`로 목록을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>cli.no_task</name>
    <message>
        <source>No task has the id {id}; `bicameral tasks list` shows them.</source>
        <translation>ID가 {id}인 할 일이 없습니다. `bicameral tasks list` 명령으로 확인하세요.</translation>
    </message>
</context>
<context>
    <name>cli.no_time</name>
    <message>
        <source>That names no coming time; write one such as &quot;friday at 9&quot;.</source>
        <translation>앞으로의 시간이 없습니다. &quot;금요일 9시&quot;처럼 쓰세요.</translation>
    </message>
</context>
<context>
    <name>cli.not_held</name>
    <message>
        <source>Nothing held back has the id {id}; `bicameral held-back list` shows what is.</source>
        <translation>전송 보류 중인 항목에 {id} ID가 없습니다. `bicameral held-back list` 명령으로 확인하세요.</translation>
    </message>
</context>
<context>
    <name>cli.not_json</name>
    <message>
        <source>This line is not a JSON object; give one object a line.</source>
        <translation>이 줄은 JSON 객체가 아닙니다. 한 줄에 객체 하나씩 넣으세요.</translation>
    </message>
</context>
<context>
    <name>cli.not_utf8</name>
    <message>
        <source>This input is not valid UTF-8; save it as UTF-8.</source>
        <translation>입력이 올바른 UTF-8이 아닙니다. UTF-8로 저장하세요.</translation>
    </message>
</context>
<context>
    <name>cli.nothing_to_ask</name>
    <message>
        <source>Give the question, or with --conversation the label of one that has a private message.</source>
        <translation>질문을 입력하거나, 비공개 메시지가 있는 대화의 라벨을 --conversation 옵션으로 지정하세요.</translation>
    </message>
</context>
<context>
    <name>cli.one_route_choice</name>
    <message>
        <source>Choose only one of --private, --send-once and --not-private.</source>
        <translation>--private, --send-once, --not-private 중 하나만 고르세요.</translation>
    </message>
</context>
<context>
    <name>cli.send_needs_text</name>
    <message>
        <source>Give --send the exact text to send; without it, you get a draft.</source>
        <translation>--send 옵션에는 보낼 글을 그대로 입력하세요. 이 옵션이 없으면 초안을 보여 줍니다.</translation>
    </message>
</context>
<context>
    <name>cli.sources_not_strings</name>
    <message>
        <source>The &quot;sources&quot; field must be a list of strings.</source>
        <translation>&quot;sources&quot; 필드는 문자열 목록이어야 합니다.</translation>
    </message>
</context>
<context>
    <name>cli.system_fault</name>
    <message>
        <source>The system refused: {cause}. Check the path, permissions and free space.</source>
        <translation>시스템이 거부했습니다({cause}). 경로와 권한, 여유 공간을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>cli.unexpected</name>
    <message>
        <source>An unexpected {error} arose at {place}; run `bicameral doctor`.</source>
        <translation>{place}에서 예기치 않은 {error} 오류가 났습니다. `bicameral doctor`를 실행하세요.</translation>
    </message>
</context>
<context>
    <name>cli.wrong_type</name>
    <message>
        <source>The &quot;{name}&quot; field must be {expected}.</source>
        <translation>&quot;{name}&quot; 필드는 다음 형식이어야 합니다: {expected}</translation>
    </message>
</context>
<context>
    <name>clock.behind</name>
    <message>
        <source>This computer&apos;s clock seems to be behind: a memory was stored on {date}. Nothing is lost, but new entries get the earlier date; check the clock.</source>
        <translation>이 컴퓨터의 시계가 늦은 것 같습니다. {date}에 저장된 기억이 있습니다. 잃어버린 것은 없지만 새 항목에 더 이른 날짜가 붙으니 시계를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>dates.ambiguous</name>
    <message>
        <source>“{text}” could be day first or month first; say which, or write it like 2024-01-31.</source>
        <translation>“{text}”에서 일과 월 중 어느 것이 먼저인지 알 수 없습니다. 순서를 지정하거나 2024-01-31처럼 쓰세요.</translation>
    </message>
</context>
<context>
    <name>dates.unreadable</name>
    <message>
        <source>“{text}” is not a date that can be read; write it like 2024-01-31.</source>
        <translation>읽을 수 없는 날짜입니다: “{text}”. 2024-01-31처럼 쓰세요.</translation>
    </message>
</context>
<context>
    <name>demo.living</name>
    <message>
        <source>Inventing a few months of life</source>
        <translation>몇 달 치 가상의 삶을 만드는 중</translation>
    </message>
</context>
<context>
    <name>demo.scripted</name>
    <message>
        <source>Written for the demo; nothing was sent.</source>
        <translation>데모용으로 쓴 내용이며 아무것도 전송되지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>doctor.area.backups</name>
    <message>
        <source>Backups</source>
        <translation>백업</translation>
    </message>
</context>
<context>
    <name>doctor.area.files</name>
    <message>
        <source>Files</source>
        <translation>파일</translation>
    </message>
</context>
<context>
    <name>doctor.area.indexes</name>
    <message>
        <source>Indexes</source>
        <translation>색인</translation>
    </message>
</context>
<context>
    <name>doctor.area.keys</name>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
</context>
<context>
    <name>doctor.area.ledger</name>
    <message>
        <source>Ledger</source>
        <translation>장부</translation>
    </message>
</context>
<context>
    <name>doctor.area.models</name>
    <message>
        <source>Models</source>
        <translation>모델</translation>
    </message>
</context>
<context>
    <name>doctor.backup_is_old</name>
    <message>
        <source>The newest backup is of {date}; make a new one.</source>
        <translation>가장 최근 백업이 {date}에 만든 것입니다. 새로 만드세요.</translation>
    </message>
</context>
<context>
    <name>doctor.backups_outdated</name>
    <message>
        <source>Some backups ({count}) were made under a secret that you have since replaced; keep the old one for as long as you keep them.</source>
        <translation>백업 {count}개는 지금은 교체된 암호나 복구 코드로 만든 것입니다. 그 백업을 보관하는 동안에는 이전 것도 보관하세요.</translation>
    </message>
</context>
<context>
    <name>doctor.can_restore</name>
    <message>
        <source>There is a backup of {date}; `bicameral restore {path}` restores it.</source>
        <translation>{date}에 만든 백업이 있습니다. `bicameral restore {path}` 명령으로 복원할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>doctor.chat_model_fits</name>
    <message>
        <source>The local model {name} is complete and fits in memory.</source>
        <translation>로컬 모델({name})이 온전하며 RAM도 충분합니다.</translation>
    </message>
</context>
<context>
    <name>doctor.checking</name>
    <message>
        <source>Checking: {area}</source>
        <translation>점검하는 중: {area}</translation>
    </message>
</context>
<context>
    <name>doctor.code_unsaved</name>
    <message>
        <source>The recovery code is not marked as saved; the window and `bicameral setup` show it.</source>
        <translation>복구 코드가 저장한 것으로 표시되어 있지 않습니다. 창이나 `bicameral setup`에서 볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>doctor.embedder_works</name>
    <message>
        <source>The embedder {name} works.</source>
        <translation>임베딩 모델({name})이 정상 작동합니다.</translation>
    </message>
</context>
<context>
    <name>doctor.file_inconsistent</name>
    <message>
        <source>{name} can be read but is inconsistent; rebuild the indexes (`bicameral doctor --repair`), and restore a backup if this stays.</source>
        <translation>{name} 파일을 읽을 수는 있지만 내용이 서로 맞지 않습니다. 색인을 다시 만들고(`bicameral doctor --repair`), 그래도 그대로이면 백업을 복원하세요.</translation>
    </message>
</context>
<context>
    <name>doctor.file_sound</name>
    <message>
        <source>Every page of {name} is sound.</source>
        <translation>{name}의 모든 페이지가 온전합니다.</translation>
    </message>
</context>
<context>
    <name>doctor.file_unread</name>
    <message>
        <source>{name} is there, but cannot be read without the key.</source>
        <translation>{name} 파일은 있지만 키 없이는 읽을 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>doctor.index.facts</name>
    <message>
        <source>fact</source>
        <translation>사실</translation>
    </message>
</context>
<context>
    <name>doctor.index.keywords</name>
    <message>
        <source>keyword</source>
        <translation>키워드</translation>
    </message>
</context>
<context>
    <name>doctor.index.vectors</name>
    <message>
        <source>vector</source>
        <translation>벡터</translation>
    </message>
</context>
<context>
    <name>doctor.index_differs</name>
    <message>
        <source>{side}: the {index} index differs from the rows; rebuild the indexes (`bicameral doctor --repair`).</source>
        <translation>{side} 영역: {index} 색인이 데이터와 다릅니다. 색인을 다시 만드세요(`bicameral doctor --repair`).</translation>
    </message>
</context>
<context>
    <name>doctor.indexes_agree</name>
    <message>
        <source>{side}: the indexes agree with the rows.</source>
        <translation>{side} 영역: 색인이 데이터와 일치합니다.</translation>
    </message>
</context>
<context>
    <name>doctor.keys_open</name>
    <message>
        <source>The key file is sound, and its key opens the profile.</source>
        <translation>키 파일이 온전하며 그 키로 프로필이 열립니다.</translation>
    </message>
</context>
<context>
    <name>doctor.ledger_intact</name>
    <message>
        <source>The ledger&apos;s chain is intact. Requests: {count}.</source>
        <translation>장부의 기록이 끊김 없이 이어져 있습니다. 요청은 {count}건입니다.</translation>
    </message>
</context>
<context>
    <name>doctor.low_space</name>
    <message>
        <source>The disk has {megabytes} MB free, and erasing or backing up needs room for a copy of the profile; free some space.</source>
        <translation>디스크 여유 공간이 {megabytes}MB입니다. 영구 삭제나 백업에는 프로필 사본만큼의 공간이 필요하니 공간을 확보하세요.</translation>
    </message>
</context>
<context>
    <name>doctor.misplaced</name>
    <message>
        <source>Safe holds or names rows of Spicy ({count}); turn on Local only, and restore a backup.</source>
        <translation>안전 영역이 민감 영역의 항목 {count}개를 담고 있거나 가리킵니다. ‘로컬 전용’을 켜고 백업을 복원하세요.</translation>
    </message>
</context>
<context>
    <name>doctor.newest_backup</name>
    <message>
        <source>The newest backup was made on {date}.</source>
        <translation>가장 최근 백업은 {date}에 만들었습니다.</translation>
    </message>
</context>
<context>
    <name>doctor.no_backup</name>
    <message>
        <source>No backup was found; make one in Settings, or with `bicameral backup`.</source>
        <translation>백업이 없습니다. 설정에서 만들거나 `bicameral backup`을 실행하세요.</translation>
    </message>
</context>
<context>
    <name>doctor.no_chat_model</name>
    <message>
        <source>No local chat model is installed, so private messages get no reply; run `bicameral setup`.</source>
        <translation>로컬 대화 모델이 설치되지 않아 비공개 메시지에 답할 수 없습니다. `bicameral setup`을 실행하세요.</translation>
    </message>
</context>
<context>
    <name>doctor.no_embedder</name>
    <message>
        <source>The embedder is not installed, so every message stays local; run `bicameral setup`.</source>
        <translation>임베딩 모델이 설치되지 않아 모든 메시지가 이 컴퓨터에만 남습니다. `bicameral setup`을 실행하세요.</translation>
    </message>
</context>
<context>
    <name>doctor.no_spare</name>
    <message>
        <source>The spare key file is missing or differs; the next unlock rewrites it.</source>
        <translation>예비 키 파일이 없거나 내용이 다릅니다. 다음에 잠금을 해제할 때 다시 만듭니다.</translation>
    </message>
</context>
<context>
    <name>doctor.none_found</name>
    <message>
        <source>No automatic backup was found.</source>
        <translation>자동 백업이 없습니다.</translation>
    </message>
</context>
<context>
    <name>doctor.not_embedded</name>
    <message>
        <source>{side}: some rows are not searchable by meaning yet ({count}); the window indexes them in the background, and `bicameral doctor --repair` at once.</source>
        <translation>{side} 영역: 항목 {count}개는 아직 의미로 검색할 수 없습니다. 창이 열려 있으면 백그라운드에서 색인하며, `bicameral doctor --repair`로 바로 할 수도 있습니다.</translation>
    </message>
</context>
<context>
    <name>doctor.open_to_others</name>
    <message>
        <source>Other users can look into {path}; run `chmod 700` on it.</source>
        <translation>다른 사용자가 {path} 폴더를 들여다볼 수 있습니다. 이 폴더에 `chmod 700`을 실행하세요.</translation>
    </message>
</context>
<context>
    <name>doctor.rebuilt</name>
    <message>
        <source>{side}: the indexes were rebuilt from the rows.</source>
        <translation>{side} 영역: 데이터로 색인을 다시 만들었습니다.</translation>
    </message>
</context>
<context>
    <name>doctor.side.safe</name>
    <message>
        <source>Safe</source>
        <translation>안전</translation>
    </message>
</context>
<context>
    <name>doctor.side.spicy</name>
    <message>
        <source>Spicy</source>
        <translation>민감</translation>
    </message>
</context>
<context>
    <name>doctor.spare_sound</name>
    <message>
        <source>The spare key file {path} is sound.</source>
        <translation>예비 키 파일({path})은 온전합니다.</translation>
    </message>
</context>
<context>
    <name>doctor.terms_outdated</name>
    <message>
        <source>{side}: some rows are indexed under outdated words ({count}); rebuild the indexes (`bicameral doctor --repair`).</source>
        <translation>{side} 영역: 항목 {count}개가 예전 단어로 색인되어 있습니다. 색인을 다시 만드세요(`bicameral doctor --repair`).</translation>
    </message>
</context>
<context>
    <name>doctor.unreached</name>
    <message>
        <source>{path} was away during an erase, so its automatic backups may still hold the erased text; they are deleted when it is back.</source>
        <translation>영구 삭제할 때 {path} 폴더가 연결되어 있지 않아, 그곳의 자동 백업에 삭제한 내용이 남아 있을 수 있습니다. 다시 연결되면 그 백업을 삭제합니다.</translation>
    </message>
</context>
<context>
    <name>doctor.wall_holds</name>
    <message>
        <source>Safe holds no row of Spicy, and names none.</source>
        <translation>안전 영역에는 민감 영역의 항목도, 그것을 가리키는 정보도 없습니다.</translation>
    </message>
</context>
<context>
    <name>document.damaged</name>
    <message>
        <source>{name} is damaged; save or export it again.</source>
        <translation>{name} 파일이 손상되었습니다. 다시 저장하거나 내보내세요.</translation>
    </message>
</context>
<context>
    <name>document.locked</name>
    <message>
        <source>{name} needs a password; use a copy that has none.</source>
        <translation>{name} 파일에 비밀번호가 걸려 있습니다. 비밀번호가 없는 사본을 사용하세요.</translation>
    </message>
</context>
<context>
    <name>document.scanned</name>
    <message>
        <source>{name} holds no text, as with a scan; run text recognition on it first.</source>
        <translation>{name} 파일에는 스캔본처럼 텍스트가 없습니다. 먼저 문자 인식을 실행하세요.</translation>
    </message>
</context>
<context>
    <name>document.too_long</name>
    <message>
        <source>{name} has more than {limit} characters; use a part of it.</source>
        <translation>{name} 파일이 {limit}자를 넘습니다. 일부만 사용하세요.</translation>
    </message>
</context>
<context>
    <name>document.too_many_pages</name>
    <message>
        <source>{name} has more than {limit} pages; use a part of it.</source>
        <translation>{name} 파일이 {limit}쪽을 넘습니다. 일부만 사용하세요.</translation>
    </message>
</context>
<context>
    <name>document.unpacks_too_big</name>
    <message>
        <source>{name} is too large once unpacked; use a part of it.</source>
        <translation>{name} 파일은 압축을 풀면 너무 큽니다. 일부만 사용하세요.</translation>
    </message>
</context>
<context>
    <name>dream.abstracted</name>
    <message>
        <source>Something like this happened on {count} different days.</source>
        <translation>비슷한 일이 서로 다른 날에 {count}번 있었습니다.</translation>
    </message>
</context>
<context>
    <name>dream.add_line</name>
    <message>
        <source>Add to About you: it was recalled on {days} different days. It would go with every request.</source>
        <translation>내 정보에 추가: 서로 다른 {days}일에 회상되었습니다. 모든 요청에 함께 전달됩니다.</translation>
    </message>
</context>
<context>
    <name>dream.archived</name>
    <message>
        <source>Of importance {importance}, and not recalled or changed since {day}. It is in the archive.</source>
        <translation>중요도 {importance}이며 {day} 이후 회상되거나 바뀐 적이 없습니다. 보관함에 있습니다.</translation>
    </message>
</context>
<context>
    <name>dream.auto_accept.help</name>
    <message>
        <source>Only those that keep every word of the evidence and add none. The rest still wait.</source>
        <translation>근거의 단어를 하나도 빼거나 더하지 않은 것만 수락합니다. 나머지는 검토를 기다립니다.</translation>
    </message>
</context>
<context>
    <name>dream.auto_accept.label</name>
    <message>
        <source>Accept a model&apos;s rewrites without asking</source>
        <translation>모델이 고쳐 쓴 내용을 묻지 않고 수락</translation>
    </message>
</context>
<context>
    <name>dream.bad_date</name>
    <message>
        <source>{text} is not a date; write it as 2026-03-10.</source>
        <translation>날짜가 아닙니다: {text}. 2026-03-10처럼 쓰세요.</translation>
    </message>
</context>
<context>
    <name>dream.built_upon</name>
    <message>
        <source>A later change builds on this one, and would be reverted with it.</source>
        <translation>이 변경을 바탕으로 한 이후의 변경도 함께 되돌려집니다.</translation>
    </message>
</context>
<context>
    <name>dream.busy</name>
    <message>
        <source>This profile is dreaming already; wait for that dream to end.</source>
        <translation>이 프로필은 이미 꿈을 꾸고 있습니다. 끝날 때까지 기다리세요.</translation>
    </message>
</context>
<context>
    <name>dream.change_line</name>
    <message>
        <source>Change in About you: you have said this since.</source>
        <translation>내 정보 변경: 그 뒤에 이렇게 말했습니다.</translation>
    </message>
</context>
<context>
    <name>dream.comparing</name>
    <message>
        <source>Comparing new memories</source>
        <translation>새 기억을 비교하는 중</translation>
    </message>
</context>
<context>
    <name>dream.conflicts</name>
    <message>
        <source>A later memory gives another value, and only one can hold.</source>
        <translation>이후의 기억에 다른 값이 있으며, 둘 다 맞을 수는 없습니다.</translation>
    </message>
</context>
<context>
    <name>dream.count.about_you</name>
    <message>
        <source>{count} for About you</source>
        <translation>내 정보 {count}개</translation>
    </message>
</context>
<context>
    <name>dream.count.conflicts</name>
    <message>
        <source>{count} conflict</source>
        <translation>충돌 {count}개</translation>
    </message>
</context>
<context>
    <name>dream.count.junk</name>
    <message>
        <source>{count} look like junk</source>
        <translation>불필요해 보임 {count}개</translation>
    </message>
</context>
<context>
    <name>dream.count.missed</name>
    <message>
        <source>{count} missed</source>
        <translation>놓침 {count}개</translation>
    </message>
</context>
<context>
    <name>dream.count.over</name>
    <message>
        <source>{count} seem over</source>
        <translation>끝난 듯함 {count}개</translation>
    </message>
</context>
<context>
    <name>dream.count.repeats</name>
    <message>
        <source>{count} repeat</source>
        <translation>반복 {count}개</translation>
    </message>
</context>
<context>
    <name>dream.count.rewrites</name>
    <message>
        <source>{count} reworded by a model</source>
        <translation>모델이 고쳐 씀 {count}개</translation>
    </message>
</context>
<context>
    <name>dream.cpu_busy</name>
    <message>
        <source>The next dream waits for the processor to be quiet.</source>
        <translation>다음 꿈은 프로세서가 한가해지면 시작됩니다.</translation>
    </message>
</context>
<context>
    <name>dream.cut_off</name>
    <message>
        <source>The model did not finish it.</source>
        <translation>모델이 끝까지 쓰지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>dream.day_has_gone</name>
    <message>
        <source>It was about {day}, which has gone.</source>
        <translation>이미 지난 {day}에 관한 내용입니다.</translation>
    </message>
</context>
<context>
    <name>dream.deciding</name>
    <message>
        <source>Tidying</source>
        <translation>정리하는 중</translation>
    </message>
</context>
<context>
    <name>dream.drop_line</name>
    <message>
        <source>Drop from About you: it tells of one time, and was said on {day}.</source>
        <translation>내 정보에서 제외: {day}에 말한 한때의 일입니다.</translation>
    </message>
</context>
<context>
    <name>dream.edited_since</name>
    <message>
        <source>A memory in this change was edited since. Reverting brings the originals back, and keeps any wording of yours.</source>
        <translation>이 변경에 포함된 기억이 그 뒤에 편집되었습니다. 되돌리면 원래 기억이 돌아오고, 직접 쓴 문구도 그대로 남습니다.</translation>
    </message>
</context>
<context>
    <name>dream.has_passed</name>
    <message>
        <source>It was a passing state, said on {day}.</source>
        <translation>{day}에 말한 일시적인 상태입니다.</translation>
    </message>
</context>
<context>
    <name>dream.id_or_group</name>
    <message>
        <source>Give an ID or --group. --text goes with an ID, and --except with --group.</source>
        <translation>ID나 --group을 지정하세요. --text는 ID와, --except는 --group과 함께 씁니다.</translation>
    </message>
</context>
<context>
    <name>dream.idle_minutes.help</name>
    <message>
        <source>A key, the mouse or a chat message pauses it at once.</source>
        <translation>키보드나 마우스를 쓰거나 메시지를 보내면 바로 멈춥니다.</translation>
    </message>
</context>
<context>
    <name>dream.idle_minutes.label</name>
    <message>
        <source>Minutes away before a dream</source>
        <translation>꿈꾸기 전에 기다릴 시간(분)</translation>
    </message>
</context>
<context>
    <name>dream.junk.made_up</name>
    <message>
        <source>It comes from a role-play, an exercise or text to work on.</source>
        <translation>역할극, 연습 문제 또는 작업할 글에서 나온 내용입니다.</translation>
    </message>
</context>
<context>
    <name>dream.junk.pasted</name>
    <message>
        <source>It reads as pasted or general text.</source>
        <translation>붙여 넣은 글이나 일반적인 내용으로 보입니다.</translation>
    </message>
</context>
<context>
    <name>dream.junk.request</name>
    <message>
        <source>It asks for something, and tells nothing about you.</source>
        <translation>무언가를 요청하는 말이며, 사용자에 대한 내용은 없습니다.</translation>
    </message>
</context>
<context>
    <name>dream.junk.small_talk</name>
    <message>
        <source>It reads as small talk.</source>
        <translation>잡담으로 보입니다.</translation>
    </message>
</context>
<context>
    <name>dream.merged</name>
    <message>
        <source>These say the same. The fullest wording stays, with the rest as its sources.</source>
        <translation>같은 내용입니다. 가장 자세한 문구를 남기고 나머지는 출처로 둡니다.</translation>
    </message>
</context>
<context>
    <name>dream.missed</name>
    <message>
        <source>It gave no memory, but was recalled in {count} conversations.</source>
        <translation>기억으로 남지 않았지만 대화 {count}개에서 회상되었습니다.</translation>
    </message>
</context>
<context>
    <name>dream.needs_force</name>
    <message>
        <source>{reason} Nothing was reverted; add --force to go ahead.</source>
        <translation>{reason} 아무것도 되돌리지 않았습니다. 계속하려면 --force를 붙이세요.</translation>
    </message>
</context>
<context>
    <name>dream.no_text</name>
    <message>
        <source>That change has no text to edit; accept it or reject it.</source>
        <translation>그 변경에는 편집할 내용이 없습니다. 수락하거나 거절하세요.</translation>
    </message>
</context>
<context>
    <name>dream.not_found</name>
    <message>
        <source>There is no dream or change with the id {id}; see `bicameral dream log`.</source>
        <translation>ID가 {id}인 꿈이나 변경이 없습니다. `bicameral dream log`를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>dream.not_idle</name>
    <message>
        <source>The next dream waits until you are away.</source>
        <translation>다음 꿈은 자리를 비우면 시작됩니다.</translation>
    </message>
</context>
<context>
    <name>dream.not_in_group</name>
    <message>
        <source>That group has no proposal {id}; nothing was done.</source>
        <translation>그 그룹에 {id} 제안이 없습니다. 아무것도 바꾸지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>dream.not_tighter</name>
    <message>
        <source>It is no tighter than the memories themselves.</source>
        <translation>원래 기억보다 간결하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>dream.not_waiting</name>
    <message>
        <source>That change is not waiting for review; nothing was done.</source>
        <translation>검토를 기다리는 변경이 아니어서 아무것도 하지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>dream.nothing_new</name>
    <message>
        <source>There is nothing new to dream about.</source>
        <translation>새로 꿈꿀 내용이 없습니다.</translation>
    </message>
</context>
<context>
    <name>dream.noticing</name>
    <message>
        <source>Looking for what is over or missing</source>
        <translation>끝난 일과 놓친 내용을 찾는 중</translation>
    </message>
</context>
<context>
    <name>dream.on_battery</name>
    <message>
        <source>The next dream waits for mains power.</source>
        <translation>다음 꿈은 전원이 연결되면 시작됩니다.</translation>
    </message>
</context>
<context>
    <name>dream.one.conflicts</name>
    <message>
        <source>1 is in conflict</source>
        <translation>충돌 1개</translation>
    </message>
</context>
<context>
    <name>dream.one.junk</name>
    <message>
        <source>1 looks like junk</source>
        <translation>불필요해 보임 1개</translation>
    </message>
</context>
<context>
    <name>dream.one.over</name>
    <message>
        <source>1 seems over</source>
        <translation>끝난 듯함 1개</translation>
    </message>
</context>
<context>
    <name>dream.one.repeats</name>
    <message>
        <source>1 is a repeat</source>
        <translation>반복 1개</translation>
    </message>
</context>
<context>
    <name>dream.one_off</name>
    <message>
        <source>It makes a pattern of what happened once: {words}.</source>
        <translation>한 번 있었던 일을 되풀이되는 일처럼 말합니다: {words}.</translation>
    </message>
</context>
<context>
    <name>dream.outdated</name>
    <message>
        <source>A memory behind this proposal has changed since, so the proposal was dropped.</source>
        <translation>이 제안의 바탕이 된 기억이 그 뒤에 바뀌어 제안을 폐기했습니다.</translation>
    </message>
</context>
<context>
    <name>dream.prune_days.help</name>
    <message>
        <source>It goes to the archive, where recall still finds it. 0 is never.</source>
        <translation>보관함으로 옮겨지며 계속 회상할 수 있습니다. 0이면 정리하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>dream.prune_days.label</name>
    <message>
        <source>Days before an unused, unimportant memory is pruned</source>
        <translation>안 쓰는 사소한 기억을 정리하기까지의 기간(일)</translation>
    </message>
</context>
<context>
    <name>dream.pruning</name>
    <message>
        <source>Pruning</source>
        <translation>정리하는 중</translation>
    </message>
</context>
<context>
    <name>dream.reconciling</name>
    <message>
        <source>Reconciling facts</source>
        <translation>사실을 조정하는 중</translation>
    </message>
</context>
<context>
    <name>dream.refined</name>
    <message>
        <source>{count} memories on one subject can be said as one.</source>
        <translation>같은 주제의 기억 {count}개를 하나로 말할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>dream.rehearsed</name>
    <message>
        <source>Recalled on {days} different days: importance {old} becomes {new}.</source>
        <translation>{days}일에 걸쳐 떠올렸으므로 중요도가 {old}점에서 {new}점이 됩니다.</translation>
    </message>
</context>
<context>
    <name>dream.rehearsing</name>
    <message>
        <source>Rehearsing</source>
        <translation>되새기는 중</translation>
    </message>
</context>
<context>
    <name>dream.related</name>
    <message>
        <source>They are close in meaning, and both mention {name}.</source>
        <translation>의미가 가깝고 둘 다 {name}에 대해 말합니다.</translation>
    </message>
</context>
<context>
    <name>dream.reworded</name>
    <message>
        <source>It was a short answer. This wording stands alone.</source>
        <translation>짧은 대답이었습니다. 이 문장은 그 자체로 뜻이 통합니다.</translation>
    </message>
</context>
<context>
    <name>dream.rewriting</name>
    <message>
        <source>Refining memories</source>
        <translation>기억을 다듬는 중</translation>
    </message>
</context>
<context>
    <name>dream.safe_in_cloud.help</name>
    <message>
        <source>Sends groups of Safe memories to your default provider. Spicy always dreams here.</source>
        <translation>안전 영역의 기억을 묶어 기본 제공업체에 보냅니다. 민감 영역은 항상 여기서 꿈을 꿉니다.</translation>
    </message>
</context>
<context>
    <name>dream.safe_in_cloud.label</name>
    <message>
        <source>Let the cloud model write Safe&apos;s dreams</source>
        <translation>안전 영역의 꿈을 클라우드 모델이 쓰도록 허용</translation>
    </message>
</context>
<context>
    <name>dream.sifting</name>
    <message>
        <source>Looking for junk and repeats</source>
        <translation>불필요한 기억과 반복을 찾는 중</translation>
    </message>
</context>
<context>
    <name>dream.superseded</name>
    <message>
        <source>It was in doubt, and a later memory gives another value.</source>
        <translation>불확실했던 사실이며, 이후의 기억에 다른 값이 있습니다.</translation>
    </message>
</context>
<context>
    <name>dream.turned_off</name>
    <message>
        <source>Dreaming while you are away is turned off.</source>
        <translation>자리를 비운 동안 꿈꾸기가 꺼져 있습니다.</translation>
    </message>
</context>
<context>
    <name>dream.when_idle.help</name>
    <message>
        <source>Only on mains power, and while the processor is quiet.</source>
        <translation>전원이 연결되어 있고 프로세서가 한가할 때만 꿈을 꿉니다.</translation>
    </message>
</context>
<context>
    <name>dream.when_idle.label</name>
    <message>
        <source>Dream while I am away</source>
        <translation>자리를 비운 동안 꿈꾸기</translation>
    </message>
</context>
<context>
    <name>dream.which_is_true</name>
    <message>
        <source>Which is true now? Accept if only the second is; reject to keep both.</source>
        <translation>지금은 어느 쪽이 맞나요? 두 번째만 맞으면 수락하고, 둘 다 두려면 거절하세요.</translation>
    </message>
</context>
<context>
    <name>egress.bad_certificates</name>
    <message>
        <source>The certificates named by SSL_CERT_FILE or SSL_CERT_DIR cannot be read; correct or unset it.</source>
        <translation>SSL_CERT_FILE 또는 SSL_CERT_DIR에 지정된 인증서를 읽을 수 없습니다. 값을 고치거나 해제하세요.</translation>
    </message>
</context>
<context>
    <name>egress.bad_proxy</name>
    <message>
        <source>HTTPS_PROXY is not an http:// or https:// address; correct it, or turn it off in Settings.</source>
        <translation>HTTPS_PROXY가 http:// 또는 https:// 주소가 아닙니다. 값을 고치거나 설정에서 끄세요.</translation>
    </message>
</context>
<context>
    <name>egress.cut</name>
    <message>
        <source>The connection to {host} broke before the reply ended; try again.</source>
        <translation>답변이 끝나기 전에 {host} 연결이 끊겼습니다. 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>egress.declined</name>
    <message>
        <source>You chose not to send this request, so nothing left.</source>
        <translation>이 요청을 보내지 않기로 하여 아무것도 나가지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>egress.invalid_url</name>
    <message>
        <source>“{url}” is not a web address; give one like https://host/path.</source>
        <translation>웹 주소가 아닙니다: “{url}”. https://host/path 형식으로 입력하세요.</translation>
    </message>
</context>
<context>
    <name>egress.is_local_only</name>
    <message>
        <source>“Local only” is on, so {host} was not contacted; see Settings.</source>
        <translation>‘로컬 전용’이 켜져 있어 {host}에 연결하지 않았습니다. 설정을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>egress.local_only.help</name>
    <message>
        <source>Never contact a provider. The local model answers; you can still download models.</source>
        <translation>제공업체에 연결하지 않고 로컬 모델이 답합니다. 모델 다운로드는 계속할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>egress.local_only.label</name>
    <message>
        <source>Local only</source>
        <translation>로컬 전용</translation>
    </message>
</context>
<context>
    <name>egress.moved</name>
    <message>
        <source>{host} redirected the request to {url}, which was not followed; if you trust that address, use it instead.</source>
        <translation>{host}에서 요청을 {url} 주소로 돌렸지만 따라가지 않았습니다. 믿을 수 있는 주소라면 그 주소를 대신 쓰세요.</translation>
    </message>
</context>
<context>
    <name>egress.no_reviewer</name>
    <message>
        <source>“Review every request” is on and nobody can be asked here, so nothing was sent; use the window, or turn it off in Settings.</source>
        <translation>‘모든 요청 검토’가 켜져 있는데 여기서는 확인받을 수 없어 아무것도 보내지 않았습니다. 창을 이용하거나 설정에서 끄세요.</translation>
    </message>
</context>
<context>
    <name>egress.plain_http</name>
    <message>
        <source>Plain HTTP to {host} can be read by anyone on the network; use https://, or allow it for this provider (--allow-plain-http on the command line).</source>
        <translation>{host}에 암호화되지 않은 HTTP로 보내면 같은 네트워크의 누구나 읽을 수 있습니다. https://를 쓰거나 이 제공업체에 한해 허용하세요(명령줄에서는 --allow-plain-http).</translation>
    </message>
</context>
<context>
    <name>egress.redirect_loop</name>
    <message>
        <source>{host} keeps redirecting; check the address.</source>
        <translation>{host}에서 리디렉션이 계속됩니다. 주소를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>egress.review_requests.help</name>
    <message>
        <source>Show the exact text that would go to a provider, and wait for you to press Send.</source>
        <translation>제공업체에 보낼 내용을 그대로 보여 주고 ‘보내기’를 누를 때까지 기다립니다.</translation>
    </message>
</context>
<context>
    <name>egress.review_requests.label</name>
    <message>
        <source>Review every request before it is sent</source>
        <translation>보내기 전에 모든 요청 검토</translation>
    </message>
</context>
<context>
    <name>egress.serve_mcp.help</name>
    <message>
        <source>A program that runs `bicameral mcp` can read safe memories. Each answer is in Audit.</source>
        <translation>`bicameral mcp`를 실행하는 프로그램이 안전 영역의 기억을 읽을 수 있습니다. 모든 응답은 ‘감사’에 남습니다.</translation>
    </message>
</context>
<context>
    <name>egress.serve_mcp.label</name>
    <message>
        <source>Let other assistants use safe memory (MCP)</source>
        <translation>다른 비서의 안전 영역 기억 사용 허용(MCP)</translation>
    </message>
</context>
<context>
    <name>egress.silent</name>
    <message>
        <source>{host} stopped answering; try again.</source>
        <translation>{host}의 응답이 멈췄습니다. 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>egress.unreachable</name>
    <message>
        <source>Could not reach {host} ({cause}); check your network and the address.</source>
        <translation>{host}에 연결하지 못했습니다({cause}). 네트워크와 주소를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>egress.unrecorded</name>
    <message>
        <source>Nothing was sent, because the ledger could not be written: {cause}</source>
        <translation>장부에 기록하지 못해 아무것도 보내지 않았습니다. {cause}</translation>
    </message>
</context>
<context>
    <name>egress.untrusted</name>
    <message>
        <source>The certificate of {host} is not trusted ({cause}); check the address and your clock, or name your organisation&apos;s certificates in SSL_CERT_FILE.</source>
        <translation>{host}의 인증서를 신뢰할 수 없습니다({cause}). 주소와 컴퓨터의 시계를 확인하거나 SSL_CERT_FILE에 조직의 인증서를 지정하세요.</translation>
    </message>
</context>
<context>
    <name>egress.use_proxy.help</name>
    <message>
        <source>Only for HTTPS to other machines. The ledger names the proxy on each request it carried.</source>
        <translation>다른 컴퓨터로 가는 HTTPS에만 씁니다. 프록시를 거친 요청은 장부에 그 프록시가 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>egress.use_proxy.label</name>
    <message>
        <source>Use the proxy named by HTTPS_PROXY</source>
        <translation>HTTPS_PROXY에 지정된 프록시 사용</translation>
    </message>
</context>
<context>
    <name>egress.withdrawn</name>
    <message>
        <source>Something in this request was erased, deleted or made private while it waited, so it was not sent; try again.</source>
        <translation>요청이 기다리는 동안 그 안의 내용이 영구 삭제되거나 삭제되거나 비공개로 바뀌어 보내지 않았습니다. 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>export.in_profile</name>
    <message>
        <source>The profile&apos;s folder holds nothing unencrypted; choose another folder.</source>
        <translation>프로필 폴더에는 암호화되지 않은 파일을 둘 수 없습니다. 다른 폴더를 고르세요.</translation>
    </message>
</context>
<context>
    <name>export.no_folder</name>
    <message>
        <source>There is no folder {path}; create it or choose another.</source>
        <translation>{path} 폴더가 없습니다. 폴더를 만들거나 다른 폴더를 고르세요.</translation>
    </message>
</context>
<context>
    <name>export.no_messages</name>
    <message>
        <source>That conversation has no messages to export.</source>
        <translation>그 대화에는 내보낼 메시지가 없습니다.</translation>
    </message>
</context>
<context>
    <name>export.not_a_file</name>
    <message>
        <source>{path} is not a regular file; give a file&apos;s name.</source>
        <translation>{path} 경로는 일반 파일이 아닙니다. 파일 이름을 입력하세요.</translation>
    </message>
</context>
<context>
    <name>export.plaintext</name>
    <message>
        <source>An export is plaintext: anyone who gets the file can read all of it.</source>
        <translation>내보낸 파일은 암호화되지 않습니다. 파일을 손에 넣은 사람은 누구나 전부 읽을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>export.plaintext_spicy</name>
    <message>
        <source>This export is plaintext and holds your private memories and conversations. Keep it out of synced folders; erasing something later does not reach it.</source>
        <translation>이 파일은 암호화되지 않으며 비공개 기억과 대화가 담깁니다. 동기화 폴더에 두지 마세요. 나중에 영구 삭제해도 이 파일에는 적용되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>export.writing</name>
    <message>
        <source>Writing the export</source>
        <translation>내보낼 파일을 쓰는 중</translation>
    </message>
</context>
<context>
    <name>facts.added</name>
    <message>
        <source>You added a fact.</source>
        <translation>사실을 추가했습니다.</translation>
    </message>
</context>
<context>
    <name>facts.confirmed</name>
    <message>
        <source>You said that a fact is still true.</source>
        <translation>사실이 여전히 맞다고 확인했습니다.</translation>
    </message>
</context>
<context>
    <name>facts.corrected</name>
    <message>
        <source>You corrected a fact.</source>
        <translation>직접 사실을 바로잡았습니다.</translation>
    </message>
</context>
<context>
    <name>facts.gone</name>
    <message>
        <source>That fact is gone, because its memory was changed or deleted.</source>
        <translation>바탕이 된 기억이 바뀌었거나 삭제되어 그 사실은 없어졌습니다.</translation>
    </message>
</context>
<context>
    <name>facts.kept_in_safe</name>
    <message>
        <source>You left a fact in Safe as it is.</source>
        <translation>안전 영역의 사실을 그대로 두었습니다.</translation>
    </message>
</context>
<context>
    <name>facts.labelling</name>
    <message>
        <source>Labelling facts</source>
        <translation>사실을 분류하는 중</translation>
    </message>
</context>
<context>
    <name>facts.merged</name>
    <message>
        <source>You merged two names.</source>
        <translation>직접 두 이름을 병합했습니다.</translation>
    </message>
</context>
<context>
    <name>facts.mine_help</name>
    <message>
        <source>The local model rereads new memories, if it is large enough.</source>
        <translation>로컬 모델이 충분히 크면 새 기억을 다시 읽습니다.</translation>
    </message>
</context>
<context>
    <name>facts.mine_label</name>
    <message>
        <source>Look for more facts in the background</source>
        <translation>백그라운드에서 사실 더 찾기</translation>
    </message>
</context>
<context>
    <name>facts.mined</name>
    <message>
        <source>The local model found facts in it.</source>
        <translation>로컬 모델이 여기서 사실을 찾았습니다.</translation>
    </message>
</context>
<context>
    <name>facts.mining</name>
    <message>
        <source>Looking for facts</source>
        <translation>사실을 찾는 중</translation>
    </message>
</context>
<context>
    <name>facts.not_own_words</name>
    <message>
        <source>A fact&apos;s value must be at most {limit} characters of the user&apos;s own words; quote them.</source>
        <translation>사실의 값은 사용자가 직접 한 말로 {limit}자 이내여야 합니다. 그대로 인용하세요.</translation>
    </message>
</context>
<context>
    <name>facts.retired</name>
    <message>
        <source>You retired a fact.</source>
        <translation>직접 사실을 만료시켰습니다.</translation>
    </message>
</context>
<context>
    <name>facts.same_name</name>
    <message>
        <source>Choose two different people; you cannot be one of them.</source>
        <translation>서로 다른 두 사람을 고르세요. 본인은 고를 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>facts.same_subject</name>
    <message>
        <source>It is about them already; give another name.</source>
        <translation>이미 그 사람에 대한 사실입니다. 다른 이름을 입력하세요.</translation>
    </message>
</context>
<context>
    <name>facts.separated</name>
    <message>
        <source>You separated two names.</source>
        <translation>직접 두 이름을 분리했습니다.</translation>
    </message>
</context>
<context>
    <name>facts.value_too_long</name>
    <message>
        <source>A value holds {limit} characters; shorten it, or add a memory instead.</source>
        <translation>값은 {limit}자까지 쓸 수 있습니다. 내용을 줄이거나 기억으로 추가하세요.</translation>
    </message>
</context>
<context>
    <name>image.damaged</name>
    <message>
        <source>{name} is damaged, or is not a PNG, JPEG, WebP, GIF or BMP image.</source>
        <translation>{name} 파일이 손상되었거나 PNG, JPEG, WebP, GIF, BMP 이미지가 아닙니다.</translation>
    </message>
</context>
<context>
    <name>image.too_many_pixels</name>
    <message>
        <source>{name} has more than {limit} million pixels; make it smaller.</source>
        <translation>{name} 파일이 {limit}메가픽셀을 넘습니다. 크기를 줄이세요.</translation>
    </message>
</context>
<context>
    <name>import.account_file</name>
    <message>
        <source>It holds account details and is never read; import conversations.json.</source>
        <translation>계정 정보가 들어 있어 읽지 않습니다. conversations.json을 가져오세요.</translation>
    </message>
</context>
<context>
    <name>import.all_skipped</name>
    <message>
        <source>Nothing was imported: {count} records were skipped. The first: {reason}</source>
        <translation>항목 {count}개를 건너뛰어 아무것도 가져오지 않았습니다. 첫 번째 이유: {reason}</translation>
    </message>
</context>
<context>
    <name>import.already_safe</name>
    <message>
        <source>It is marked private now, but an earlier import released it; move it to Spicy under Memory.</source>
        <translation>지금은 비공개로 표시되어 있지만 이전 가져오기에서 안전 영역으로 옮겨졌습니다. ‘기억’에서 민감 영역으로 옮기세요.</translation>
    </message>
</context>
<context>
    <name>import.app_file</name>
    <message>
        <source>It is an upload, a copy or a record that the app keeps; import it on its own if you want it.</source>
        <translation>업로드한 파일이거나 앱이 보관하는 사본 또는 기록입니다. 필요하면 이 파일만 따로 가져오세요.</translation>
    </message>
</context>
<context>
    <name>import.around_the_list</name>
    <message>
        <source>It is a remark around the list.</source>
        <translation>목록 앞뒤에 붙은 말입니다.</translation>
    </message>
</context>
<context>
    <name>import.at_conversation</name>
    <message>
        <source>{file}, conversation {number} “{title}”: {reason}</source>
        <translation>{file}, {number}번째 대화 “{title}”: {reason}</translation>
    </message>
</context>
<context>
    <name>import.at_line</name>
    <message>
        <source>{file}, line {number}: {reason}</source>
        <translation>{file}, {number}번째 줄: {reason}</translation>
    </message>
</context>
<context>
    <name>import.at_record</name>
    <message>
        <source>{file}, record {number}: {reason}</source>
        <translation>{file}, {number}번째 항목: {reason}</translation>
    </message>
</context>
<context>
    <name>import.bad_field</name>
    <message>
        <source>Its “{name}” is missing or not valid; correct it, or export it again.</source>
        <translation>“{name}” 값이 없거나 올바르지 않습니다. 값을 고치거나 다시 내보내세요.</translation>
    </message>
</context>
<context>
    <name>import.bad_row</name>
    <message>
        <source>A quotation mark is unclosed or misplaced here; correct it and import again.</source>
        <translation>따옴표가 닫히지 않았거나 잘못된 자리에 있습니다. 고친 뒤 다시 가져오세요.</translation>
    </message>
</context>
<context>
    <name>import.bad_zip</name>
    <message>
        <source>This zip is damaged or incomplete; download it again.</source>
        <translation>zip 파일이 손상되었거나 불완전합니다. 다시 다운로드하세요.</translation>
    </message>
</context>
<context>
    <name>import.beside_private</name>
    <message>
        <source>Other parts of it stay private.</source>
        <translation>다른 부분은 비공개로 남습니다.</translation>
    </message>
</context>
<context>
    <name>import.branches</name>
    <message>
        <source>Edited or regenerated messages that were left out: {count}.</source>
        <translation>수정되거나 다시 생성되어 제외한 메시지: {count}개.</translation>
    </message>
</context>
<context>
    <name>import.busy</name>
    <message>
        <source>Another import is running; let it finish or cancel it first.</source>
        <translation>다른 가져오기가 진행 중입니다. 끝날 때까지 기다리거나 먼저 취소하세요.</translation>
    </message>
</context>
<context>
    <name>import.cell_too_long</name>
    <message>
        <source>A cell has over {limit} characters; shorten it, or close its quotation mark.</source>
        <translation>셀 하나가 {limit}자를 넘습니다. 내용을 줄이거나 따옴표를 닫으세요.</translation>
    </message>
</context>
<context>
    <name>import.claimed</name>
    <message>
        <source>You said that this speaker is you.</source>
        <translation>이 화자가 본인이라고 알려 주셨습니다.</translation>
    </message>
</context>
<context>
    <name>import.cut_short</name>
    <message>
        <source>The file ends in the middle of a record; download or export it again.</source>
        <translation>파일이 항목 중간에서 끝납니다. 다시 다운로드하거나 내보내세요.</translation>
    </message>
</context>
<context>
    <name>import.empty</name>
    <message>
        <source>Nothing was imported: {name} holds no conversations or notes. Choose an assistant&apos;s export, notes, documents or a table.</source>
        <translation>아무것도 가져오지 않았습니다. {name}에 대화나 노트가 없습니다. 비서의 내보내기 파일, 노트, 문서, 표 중에서 고르세요.</translation>
    </message>
</context>
<context>
    <name>import.file_gone</name>
    <message>
        <source>The file was gone before all of it was read; import it again for the rest.</source>
        <translation>다 읽기 전에 파일이 사라졌습니다. 나머지를 가져오려면 다시 가져오세요.</translation>
    </message>
</context>
<context>
    <name>import.file_too_big</name>
    <message>
        <source>Such a file may have {megabytes} MB; split this one.</source>
        <translation>이런 파일은 {megabytes}MB까지 가져올 수 있습니다. 파일을 나누세요.</translation>
    </message>
</context>
<context>
    <name>import.file_without_text</name>
    <message>
        <source>It holds no text.</source>
        <translation>텍스트가 없습니다.</translation>
    </message>
</context>
<context>
    <name>import.imported</name>
    <message>
        <source>You imported it.</source>
        <translation>직접 가져왔습니다.</translation>
    </message>
</context>
<context>
    <name>import.in_file</name>
    <message>
        <source>{file}: {reason}</source>
        <translation>{file}: {reason}</translation>
    </message>
</context>
<context>
    <name>import.line_too_long</name>
    <message>
        <source>A line has over {limit} characters; split it into several.</source>
        <translation>{limit}자를 넘는 줄이 있습니다. 여러 줄로 나누세요.</translation>
    </message>
</context>
<context>
    <name>import.link</name>
    <message>
        <source>It is a link, which could lead anywhere; import what it points to.</source>
        <translation>어디로든 이어질 수 있는 링크입니다. 링크가 가리키는 대상을 직접 가져오세요.</translation>
    </message>
</context>
<context>
    <name>import.looks_erased</name>
    <message>
        <source>It matches something that you erased; to have it, add it by hand.</source>
        <translation>영구 삭제한 내용과 일치합니다. 필요하면 직접 추가하세요.</translation>
    </message>
</context>
<context>
    <name>import.manifest</name>
    <message>
        <source>This is only a list of downloads. Open its links for {names} in your browser, then import the zips.</source>
        <translation>이 파일은 다운로드 목록일 뿐입니다. 브라우저에서 {names} 링크를 연 다음, 받은 zip 파일을 가져오세요.</translation>
    </message>
</context>
<context>
    <name>import.media</name>
    <message>
        <source>Pictures, recordings and files that were left out: {count}.</source>
        <translation>제외한 사진, 녹음, 파일: {count}개.</translation>
    </message>
</context>
<context>
    <name>import.message_too_long</name>
    <message>
        <source>A message in it has over {limit} characters; shorten that message.</source>
        <translation>{limit}자를 넘는 메시지가 있습니다. 그 메시지를 줄여 주세요.</translation>
    </message>
</context>
<context>
    <name>import.mixed_dates</name>
    <message>
        <source>Some dates are day first and some month first; write them all like 2024-01-31.</source>
        <translation>일이 먼저인 날짜와 월이 먼저인 날짜가 섞여 있습니다. 모두 2024-01-31처럼 쓰세요.</translation>
    </message>
</context>
<context>
    <name>import.nearly_private</name>
    <message>
        <source>It reads a little like something private.</source>
        <translation>사적인 내용과 조금 비슷합니다.</translation>
    </message>
</context>
<context>
    <name>import.newer_format</name>
    <message>
        <source>A newer version of Bicameral wrote it; update Bicameral to import it.</source>
        <translation>더 새로운 버전의 Bicameral이 만든 파일입니다. 가져오려면 Bicameral을 업데이트하세요.</translation>
    </message>
</context>
<context>
    <name>import.no_header</name>
    <message>
        <source>No header row was found; add one that calls the memories&apos; column “text”.</source>
        <translation>머리글 행이 없습니다. 기억이 담긴 열의 이름을 “text”로 하는 머리글을 추가하세요.</translation>
    </message>
</context>
<context>
    <name>import.no_import</name>
    <message>
        <source>There is no import with the id {id}; list the imports.</source>
        <translation>ID가 {id}인 가져오기가 없습니다. 가져온 목록을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>import.no_messages</name>
    <message>
        <source>It has no messages.</source>
        <translation>메시지가 없습니다.</translation>
    </message>
</context>
<context>
    <name>import.no_text</name>
    <message>
        <source>It has no text; fill in its “text”.</source>
        <translation>내용이 없습니다. “text” 값을 채우세요.</translation>
    </message>
</context>
<context>
    <name>import.not_a_name</name>
    <message>
        <source>That is no speaker&apos;s name; write it as the chat does.</source>
        <translation>화자의 이름이 아닙니다. 대화에 적힌 그대로 입력하세요.</translation>
    </message>
</context>
<context>
    <name>import.not_a_record</name>
    <message>
        <source>It is neither a conversation nor a memory.</source>
        <translation>대화도 기억도 아닙니다.</translation>
    </message>
</context>
<context>
    <name>import.not_found</name>
    <message>
        <source>There is no file or folder at {path}; check the path.</source>
        <translation>{path}에 파일이나 폴더가 없습니다. 경로를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>import.not_json</name>
    <message>
        <source>It is not valid JSON; repair it or export it again.</source>
        <translation>올바른 JSON이 아닙니다. 파일을 고치거나 다시 내보내세요.</translation>
    </message>
</context>
<context>
    <name>import.not_ready</name>
    <message>
        <source>This import is not finished; resume it, then release it.</source>
        <translation>아직 끝나지 않은 가져오기입니다. 이어서 마친 뒤 안전 영역으로 옮기세요.</translation>
    </message>
</context>
<context>
    <name>import.not_routed</name>
    <message>
        <source>The items are stored in Spicy but could not be checked yet. {cause} Then import again.</source>
        <translation>항목을 민감 영역에 저장했지만 아직 검사하지 못했습니다. {cause} 그런 다음 다시 가져오세요.</translation>
    </message>
</context>
<context>
    <name>import.notices</name>
    <message>
        <source>Notices and other activity that were left out: {count}.</source>
        <translation>제외한 알림과 기타 활동: {count}개.</translation>
    </message>
</context>
<context>
    <name>import.odd_path</name>
    <message>
        <source>This path is not valid Unicode; rename it and try again.</source>
        <translation>경로가 올바른 유니코드가 아닙니다. 이름을 바꾸고 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>import.odd_zip</name>
    <message>
        <source>It is zipped with a password or a rare method; unzip it and import that.</source>
        <translation>비밀번호가 걸려 있거나 드문 방식으로 압축되어 있습니다. 압축을 풀어서 가져오세요.</translation>
    </message>
</context>
<context>
    <name>import.of_others</name>
    <message>
        <source>It holds other people&apos;s words.</source>
        <translation>다른 사람의 말이 들어 있습니다.</translation>
    </message>
</context>
<context>
    <name>import.one_skipped</name>
    <message>
        <source>Nothing was imported. {reason}</source>
        <translation>아무것도 가져오지 않았습니다. {reason}</translation>
    </message>
</context>
<context>
    <name>import.ordinary</name>
    <message>
        <source>Nothing private was found.</source>
        <translation>사적인 내용을 찾지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>import.reading</name>
    <message>
        <source>Reading and storing</source>
        <translation>읽고 저장하는 중</translation>
    </message>
</context>
<context>
    <name>import.rechecking</name>
    <message>
        <source>Checking for private names</source>
        <translation>비공개 이름을 확인하는 중</translation>
    </message>
</context>
<context>
    <name>import.record_too_big</name>
    <message>
        <source>It has over {limit} characters; split it.</source>
        <translation>{limit}자를 넘습니다. 나눠 주세요.</translation>
    </message>
</context>
<context>
    <name>import.releasing</name>
    <message>
        <source>Releasing to Safe</source>
        <translation>안전 영역으로 옮기는 중</translation>
    </message>
</context>
<context>
    <name>import.replaced</name>
    <message>
        <source>You imported a later version of its note, which lacks it.</source>
        <translation>이 내용이 빠진 노트의 새 버전을 가져왔습니다.</translation>
    </message>
</context>
<context>
    <name>import.routing</name>
    <message>
        <source>Looking for what is private</source>
        <translation>사적인 내용을 찾는 중</translation>
    </message>
</context>
<context>
    <name>import.said</name>
    <message>
        <source>You said it in a conversation that you imported.</source>
        <translation>가져온 대화에서 말한 내용입니다.</translation>
    </message>
</context>
<context>
    <name>import.scaffolding</name>
    <message>
        <source>Comments, templates, queries and drawings that were left out: {count}.</source>
        <translation>제외한 주석, 템플릿, 쿼리, 그림: {count}개.</translation>
    </message>
</context>
<context>
    <name>import.template</name>
    <message>
        <source>It is a template; import it on its own if you want it.</source>
        <translation>템플릿입니다. 필요하면 이 파일만 따로 가져오세요.</translation>
    </message>
</context>
<context>
    <name>import.too_deep</name>
    <message>
        <source>It is nested over {limit} levels deep, as no export is; check the file.</source>
        <translation>{limit}단계보다 깊게 중첩되어 있어 내보낸 파일로 보이지 않습니다. 파일을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>import.too_many_cells</name>
    <message>
        <source>It has more cells than the header; put quotation marks around text that holds “{delimiter}”.</source>
        <translation>머리글보다 셀이 많습니다. “{delimiter}” 문자가 들어 있는 내용은 따옴표로 감싸세요.</translation>
    </message>
</context>
<context>
    <name>import.too_much</name>
    <message>
        <source>This is over {files} files or {gigabytes} GB; import it in parts.</source>
        <translation>파일 {files}개 또는 {gigabytes}GB를 넘습니다. 나눠서 가져오세요.</translation>
    </message>
</context>
<context>
    <name>import.total_row</name>
    <message>
        <source>It is a row of totals.</source>
        <translation>합계 행입니다.</translation>
    </message>
</context>
<context>
    <name>import.trash</name>
    <message>
        <source>Deleted or sample items that were left out: {count}.</source>
        <translation>제외한 삭제 항목과 예시 항목: {count}개.</translation>
    </message>
</context>
<context>
    <name>import.undoing</name>
    <message>
        <source>Removing the import</source>
        <translation>가져온 항목을 제거하는 중</translation>
    </message>
</context>
<context>
    <name>import.unknown_kind</name>
    <message>
        <source>This kind of file cannot be imported; save it as Markdown, text, Word, PDF, CSV or JSON.</source>
        <translation>가져올 수 없는 종류의 파일입니다. Markdown, 텍스트, Word, PDF, CSV, JSON 형식으로 저장하세요.</translation>
    </message>
</context>
<context>
    <name>import.unread_columns</name>
    <message>
        <source>These columns were not imported: {names}.</source>
        <translation>다음 열은 가져오지 않았습니다: {names}.</translation>
    </message>
</context>
<context>
    <name>import.unreadable</name>
    <message>
        <source>It could not be read ({detail}); check the file.</source>
        <translation>읽지 못했습니다({detail}). 파일을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>import.was_safe</name>
    <message>
        <source>It was in Safe when you exported it.</source>
        <translation>내보낼 때 안전 영역에 있었습니다.</translation>
    </message>
</context>
<context>
    <name>import.workings</name>
    <message>
        <source>Thoughts and tool calls that were left out: {count}.</source>
        <translation>제외한 생각 과정과 도구 호출: {count}개.</translation>
    </message>
</context>
<context>
    <name>import.zip_bomb</name>
    <message>
        <source>It would unpack to over {limit} times its size; if you trust it, unzip it and import that.</source>
        <translation>압축을 풀면 크기가 {limit}배를 넘습니다. 믿을 수 있는 파일이라면 압축을 풀어서 가져오세요.</translation>
    </message>
</context>
<context>
    <name>import.zip_too_deep</name>
    <message>
        <source>Zips are nested more than {limit} deep; unzip it and import that.</source>
        <translation>zip 파일이 {limit}단계보다 깊게 중첩되어 있습니다. 압축을 풀어서 가져오세요.</translation>
    </message>
</context>
<context>
    <name>indexes.reading</name>
    <message>
        <source>Comparing the indexes with the rows</source>
        <translation>색인을 데이터와 비교하는 중</translation>
    </message>
</context>
<context>
    <name>intake.added</name>
    <message>
        <source>You added it.</source>
        <translation>직접 추가했습니다.</translation>
    </message>
</context>
<context>
    <name>intake.chosen</name>
    <message>
        <source>You chose Remember this.</source>
        <translation>‘이것 기억하기’를 선택했습니다.</translation>
    </message>
</context>
<context>
    <name>intake.deleted</name>
    <message>
        <source>You moved it to the trash.</source>
        <translation>직접 휴지통으로 옮겼습니다.</translation>
    </message>
</context>
<context>
    <name>intake.edited</name>
    <message>
        <source>You edited it.</source>
        <translation>직접 편집했습니다.</translation>
    </message>
</context>
<context>
    <name>intake.empty</name>
    <message>
        <source>There is no text to keep; write something first.</source>
        <translation>저장할 내용이 없습니다. 먼저 내용을 쓰세요.</translation>
    </message>
</context>
<context>
    <name>intake.left_by_client</name>
    <message>
        <source>Another assistant asked to remember it.</source>
        <translation>다른 비서가 기억해 달라고 요청했습니다.</translation>
    </message>
</context>
<context>
    <name>intake.line_chosen</name>
    <message>
        <source>You changed its place in About you.</source>
        <translation>‘내 정보’에서의 위치를 바꿨습니다.</translation>
    </message>
</context>
<context>
    <name>intake.not_found</name>
    <message>
        <source>There is no memory with the id {id}.</source>
        <translation>ID가 {id}인 기억이 없습니다.</translation>
    </message>
</context>
<context>
    <name>intake.not_in_turn</name>
    <message>
        <source>Those words are not in that message; select them again.</source>
        <translation>그 메시지에 없는 내용입니다. 다시 선택하세요.</translation>
    </message>
</context>
<context>
    <name>intake.not_worth_it</name>
    <message>
        <source>You said that it is not worth remembering.</source>
        <translation>기억할 필요가 없다고 했습니다.</translation>
    </message>
</context>
<context>
    <name>intake.restored</name>
    <message>
        <source>You restored it.</source>
        <translation>직접 복원했습니다.</translation>
    </message>
</context>
<context>
    <name>intake.said</name>
    <message>
        <source>You said it in a conversation.</source>
        <translation>대화에서 말한 내용입니다.</translation>
    </message>
</context>
<context>
    <name>intake.said_again</name>
    <message>
        <source>You said it again.</source>
        <translation>다시 말한 내용입니다.</translation>
    </message>
</context>
<context>
    <name>intake.sensitive_edit</name>
    <message>
        <source>This wording looks private, so it was not saved in Safe. {reason}</source>
        <translation>이 문구는 사적인 내용으로 보여 안전 영역에 저장하지 않았습니다. {reason}</translation>
    </message>
</context>
<context>
    <name>intake.taken_back</name>
    <message>
        <source>You took it back in your next message.</source>
        <translation>다음 메시지에서 취소했습니다.</translation>
    </message>
</context>
<context>
    <name>intake.too_long</name>
    <message>
        <source>This has {length} characters and a memory holds {limit}; split it, or import it as a file.</source>
        <translation>내용이 {length}자인데 기억 하나에는 {limit}자까지 담을 수 있습니다. 나누거나 파일로 가져오세요.</translation>
    </message>
</context>
<context>
    <name>keys.no_new_passphrase</name>
    <message>
        <source>There is no terminal to ask on; put the new passphrase in BICAMERAL_NEW_PASSPHRASE.</source>
        <translation>입력받을 터미널이 없습니다. 새 암호를 BICAMERAL_NEW_PASSPHRASE에 넣으세요.</translation>
    </message>
</context>
<context>
    <name>ledger.edited</name>
    <message>
        <source>Request {number} was changed after it was recorded.</source>
        <translation>{number}번 요청이 기록된 뒤에 바뀌었습니다.</translation>
    </message>
</context>
<context>
    <name>ledger.gap</name>
    <message>
        <source>Records are missing just before request {number}.</source>
        <translation>{number}번 요청 바로 앞의 기록이 빠져 있습니다.</translation>
    </message>
</context>
<context>
    <name>ledger.head_was_lost</name>
    <message>
        <source>The file ledger.head was missing at request {number}, so records may have been cut off there.</source>
        <translation>{number}번 요청 때 ledger.head 파일이 없었으므로 그 지점에서 기록이 잘렸을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>ledger.no_head</name>
    <message>
        <source>The file ledger.head is missing or damaged, so the newest records may have been cut off.</source>
        <translation>ledger.head 파일이 없거나 손상되어 가장 최근 기록이 잘렸을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>ledger.not_intact</name>
    <message>
        <source>The ledger has been tampered with or damaged: {first} Compare it with a backup.</source>
        <translation>장부가 변조되었거나 손상되었습니다. {first} 백업과 비교해 보세요.</translation>
    </message>
</context>
<context>
    <name>ledger.outcome_edited</name>
    <message>
        <source>The outcome of request {number} was changed after it was recorded.</source>
        <translation>{number}번 요청의 결과가 기록된 뒤에 바뀌었습니다.</translation>
    </message>
</context>
<context>
    <name>ledger.removed</name>
    <message>
        <source>Request {number} was removed.</source>
        <translation>{number}번 요청이 제거되었습니다.</translation>
    </message>
</context>
<context>
    <name>ledger.truncated</name>
    <message>
        <source>The newest records were cut off or replaced.</source>
        <translation>가장 최근 기록이 잘렸거나 바뀌었습니다.</translation>
    </message>
</context>
<context>
    <name>ledger.unsealed</name>
    <message>
        <source>Request {number} is not part of the chain.</source>
        <translation>{number}번 요청이 앞뒤 기록과 이어지지 않습니다.</translation>
    </message>
</context>
<context>
    <name>ledger.wall_breached</name>
    <message>
        <source>Text that is spicy now is in the ledger; review it in the Audit pane, where it is marked.</source>
        <translation>지금은 민감한 내용이 장부에 있습니다. ‘감사’ 화면에 표시되어 있으니 검토하세요.</translation>
    </message>
</context>
<context>
    <name>linter.about_memory</name>
    <message>
        <source>It talks about the memory itself: {words}.</source>
        <translation>내용이 아니라 기억 자체에 대해 말합니다: {words}.</translation>
    </message>
</context>
<context>
    <name>linter.dropped</name>
    <message>
        <source>It drops specifics: {words}.</source>
        <translation>구체적인 내용이 빠졌습니다: {words}.</translation>
    </message>
</context>
<context>
    <name>linter.ended</name>
    <message>
        <source>It disagrees with the evidence on what has ended: {words}.</source>
        <translation>무엇이 끝났는지가 근거와 다릅니다: {words}.</translation>
    </message>
</context>
<context>
    <name>linter.few_occasions</name>
    <message>
        <source>An insight needs three occasions that support it.</source>
        <translation>통찰에는 뒷받침하는 사례가 세 번 필요합니다.</translation>
    </message>
</context>
<context>
    <name>linter.generalised</name>
    <message>
        <source>It makes a rule of what was not one: {words}.</source>
        <translation>규칙이 아니었던 것을 규칙처럼 말합니다: {words}.</translation>
    </message>
</context>
<context>
    <name>linter.hedge_added</name>
    <message>
        <source>It turns a fact into a doubt or a plan: {words}.</source>
        <translation>사실을 추측이나 계획으로 바꿨습니다: {words}.</translation>
    </message>
</context>
<context>
    <name>linter.hedge_lost</name>
    <message>
        <source>It states as fact what was a doubt, a wish or a plan.</source>
        <translation>추측이나 바람, 계획이었던 것을 사실처럼 말합니다.</translation>
    </message>
</context>
<context>
    <name>linter.invented</name>
    <message>
        <source>It adds details that the evidence lacks: {words}.</source>
        <translation>근거에 없는 내용을 덧붙였습니다: {words}.</translation>
    </message>
</context>
<context>
    <name>linter.misplaced</name>
    <message>
        <source>It says of “{one}” what the evidence says of “{other}”.</source>
        <translation>근거에서 “{other}”에 대해 한 말을 “{one}”에 대한 말로 바꿨습니다.</translation>
    </message>
</context>
<context>
    <name>linter.negation_added</name>
    <message>
        <source>It denies what the evidence does not: {words}.</source>
        <translation>근거에서 부정하지 않은 것을 부정합니다: {words}.</translation>
    </message>
</context>
<context>
    <name>linter.negation_lost</name>
    <message>
        <source>It loses a negation: {words}.</source>
        <translation>부정 표현이 빠졌습니다: {words}.</translation>
    </message>
</context>
<context>
    <name>linter.new_name</name>
    <message>
        <source>The evidence does not name {words}.</source>
        <translation>근거에 없는 이름입니다: {words}.</translation>
    </message>
</context>
<context>
    <name>linter.new_number</name>
    <message>
        <source>The evidence does not have this number or date: {words}.</source>
        <translation>근거에 없는 숫자나 날짜입니다: {words}.</translation>
    </message>
</context>
<context>
    <name>linter.no_evidence</name>
    <message>
        <source>There is no evidence to check it against.</source>
        <translation>대조할 근거가 없습니다.</translation>
    </message>
</context>
<context>
    <name>linter.nothing_checkable</name>
    <message>
        <source>It says nothing that can be checked.</source>
        <translation>확인할 수 있는 내용이 없습니다.</translation>
    </message>
</context>
<context>
    <name>linter.opposite</name>
    <message>
        <source>“{after}” is the opposite of “{before}” in the evidence.</source>
        <translation>“{after}” 부분이 근거의 “{before}” 부분과 반대되는 뜻입니다.</translation>
    </message>
</context>
<context>
    <name>linter.replaced</name>
    <message>
        <source>It says “{after}” where the evidence says “{before}”.</source>
        <translation>근거와 표현이 다릅니다: “{before}” → “{after}”.</translation>
    </message>
</context>
<context>
    <name>linter.role</name>
    <message>
        <source>It changes who did what: {name}.</source>
        <translation>누가 무엇을 했는지가 바뀌었습니다: {name}.</translation>
    </message>
</context>
<context>
    <name>linter.stock</name>
    <message>
        <source>It is weakly grounded and uses stock phrases: {phrases}.</source>
        <translation>근거가 약하고 상투적인 표현을 씁니다: {phrases}.</translation>
    </message>
</context>
<context>
    <name>linter.swapped</name>
    <message>
        <source>“{one}” and “{other}” have changed places.</source>
        <translation>“{one}”, “{other}”의 자리가 서로 바뀌었습니다.</translation>
    </message>
</context>
<context>
    <name>linter.tangled</name>
    <message>
        <source>It is too repetitive, or a sentence is too long, to check.</source>
        <translation>반복이 너무 많거나 문장이 너무 길어 검사할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>linter.too_long</name>
    <message>
        <source>It is too long to check: the limits are {rewrite} characters, and {evidence} of evidence.</source>
        <translation>너무 길어 검사할 수 없습니다. 한도는 고쳐 쓴 내용 {rewrite}자, 근거 {evidence}자입니다.</translation>
    </message>
</context>
<context>
    <name>linter.unanswered</name>
    <message>
        <source>It states what was only asked: {words}.</source>
        <translation>질문에만 있던 내용을 사실로 말합니다: {words}.</translation>
    </message>
</context>
<context>
    <name>linter.ungrounded</name>
    <message>
        <source>Only {percent}% of its content is in the evidence.</source>
        <translation>내용의 {percent}%만 근거에 있습니다.</translation>
    </message>
</context>
<context>
    <name>linter.unit</name>
    <message>
        <source>The unit of {number} changed from {before} to {after}.</source>
        <translation>{number}의 단위가 바뀌었습니다: {before} → {after}.</translation>
    </message>
</context>
<context>
    <name>linter.vague</name>
    <message>
        <source>It is vaguer than the evidence: {words}.</source>
        <translation>근거보다 모호합니다: {words}.</translation>
    </message>
</context>
<context>
    <name>mcp.off</name>
    <message>
        <source>Serving memory to other assistants is off; turn it on in Settings, or with `bicameral mcp --enable`.</source>
        <translation>다른 비서에게 기억을 제공하는 기능이 꺼져 있습니다. 설정에서 켜거나 `bicameral mcp --enable`을 실행하세요.</translation>
    </message>
</context>
<context>
    <name>mcp.paused</name>
    <message>
        <source>Local only is on, so no memory is served; turn it off in Settings.</source>
        <translation>‘로컬 전용’이 켜져 있어 기억을 제공하지 않습니다. 설정에서 끄세요.</translation>
    </message>
</context>
<context>
    <name>mcp.query_too_long</name>
    <message>
        <source>A query has at most {limit} characters; shorten it.</source>
        <translation>검색어는 {limit}자까지 쓸 수 있습니다. 내용을 줄여 주세요.</translation>
    </message>
</context>
<context>
    <name>models.analyser_died</name>
    <message>
        <source>The Korean analyser stopped unexpectedly; close other programs to free memory and try again.</source>
        <translation>한국어 분석기가 예기치 않게 멈췄습니다. 다른 프로그램을 닫아 RAM을 확보한 뒤 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>models.asking</name>
    <message>
        <source>Asking the hub about {name}</source>
        <translation>허브에서 {name} 정보를 확인하는 중</translation>
    </message>
</context>
<context>
    <name>models.bad_modules</name>
    <message>
        <source>{name} is not a sentence-transformers model; choose another embedder.</source>
        <translation>{name} 모델은 sentence-transformers 모델이 아닙니다. 다른 임베딩 모델을 고르세요.</translation>
    </message>
</context>
<context>
    <name>models.bad_template</name>
    <message>
        <source>This model&apos;s chat template cannot format the conversation ({cause}); choose another model.</source>
        <translation>이 모델의 대화 템플릿으로는 대화를 구성할 수 없습니다({cause}). 다른 모델을 고르세요.</translation>
    </message>
</context>
<context>
    <name>models.cannot_start</name>
    <message>
        <source>A model&apos;s process could not be started ({cause}); close other programs and try again.</source>
        <translation>모델 프로세스를 시작하지 못했습니다({cause}). 다른 프로그램을 닫고 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>models.chat_missing</name>
    <message>
        <source>No local model is ready; choose one in Settings, or run `bicameral setup`.</source>
        <translation>준비된 로컬 모델이 없습니다. 설정에서 고르거나 `bicameral setup`을 실행하세요.</translation>
    </message>
</context>
<context>
    <name>models.checking</name>
    <message>
        <source>Checking {name} against sentence-transformers</source>
        <translation>{name} 모델을 sentence-transformers와 대조하는 중</translation>
    </message>
</context>
<context>
    <name>models.compact</name>
    <message>
        <source>Quick, short answers from your memories. English only, no tools.</source>
        <translation>기억을 바탕으로 빠르고 짧게 답합니다. 영어만 지원하며 도구는 쓰지 못합니다.</translation>
    </message>
</context>
<context>
    <name>models.context_tokens.help</name>
    <message>
        <source>A larger context holds more, and takes more RAM.</source>
        <translation>컨텍스트가 클수록 더 많이 담지만 RAM도 더 씁니다.</translation>
    </message>
</context>
<context>
    <name>models.context_tokens.label</name>
    <message>
        <source>Local context size, in tokens</source>
        <translation>로컬 컨텍스트 크기(토큰)</translation>
    </message>
</context>
<context>
    <name>models.converter_stopped</name>
    <message>
        <source>Converting the model stopped unexpectedly; close other programs and try again.</source>
        <translation>모델 변환이 예기치 않게 멈췄습니다. 다른 프로그램을 닫고 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>models.converting</name>
    <message>
        <source>Converting {name} for llama.cpp</source>
        <translation>llama.cpp용으로 {name} 변환 중</translation>
    </message>
</context>
<context>
    <name>models.cut_short</name>
    <message>
        <source>The download of {name} was cut short; try again to resume it.</source>
        <translation>{name} 다운로드가 도중에 끊겼습니다. 다시 시도하면 이어서 받습니다.</translation>
    </message>
</context>
<context>
    <name>models.damaged</name>
    <message>
        <source>{path} is damaged or incomplete; download it again, or choose another model.</source>
        <translation>{path} 파일이 손상되었거나 불완전합니다. 다시 다운로드하거나 다른 모델을 고르세요.</translation>
    </message>
</context>
<context>
    <name>models.downloading</name>
    <message>
        <source>Downloading {name}</source>
        <translation>{name} 다운로드 중</translation>
    </message>
</context>
<context>
    <name>models.embedder_missing</name>
    <message>
        <source>The embedder is not installed yet; download it in Settings, or run `bicameral setup`.</source>
        <translation>임베딩 모델이 아직 설치되지 않았습니다. 설정에서 다운로드하거나 `bicameral setup`을 실행하세요.</translation>
    </message>
</context>
<context>
    <name>models.embedder_stopped</name>
    <message>
        <source>The embedder&apos;s process stopped unexpectedly; try again.</source>
        <translation>임베딩 모델 프로세스가 예기치 않게 멈췄습니다. 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>models.failed</name>
    <message>
        <source>The model failed ({cause}); try again, or choose another one in Settings.</source>
        <translation>모델에 오류가 났습니다({cause}). 다시 시도하거나 설정에서 다른 모델을 고르세요.</translation>
    </message>
</context>
<context>
    <name>models.gpu_failed</name>
    <message>
        <source>The chat model runs on the processor: loading it through {backend} failed. A smaller model or context may fit the graphics card.</source>
        <translation>채팅 모델은 프로세서에서 실행됩니다. {backend} 방식으로 불러오지 못했습니다. 더 작은 모델이나 컨텍스트는 그래픽 카드에 들어갈 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>models.gpu_not_built</name>
    <message>
        <source>The chat model runs on the processor: this build of llama.cpp cannot use a graphics card. To get one that can, start the launcher once with --gpu cuda, vulkan or metal.</source>
        <translation>채팅 모델은 프로세서에서 실행됩니다. 이 llama.cpp 빌드는 그래픽 카드를 쓸 수 없습니다. 쓰려면 런처를 --gpu cuda, vulkan 또는 metal 옵션으로 한 번 실행하세요.</translation>
    </message>
</context>
<context>
    <name>models.gpu_off</name>
    <message>
        <source>The chat model runs on the processor: {backend} is switched off in Settings.</source>
        <translation>채팅 모델은 프로세서에서 실행됩니다. 설정에서 {backend} 사용이 꺼져 있습니다.</translation>
    </message>
</context>
<context>
    <name>models.gpu_untried</name>
    <message>
        <source>llama.cpp is built for {backend}; no chat model is there to run yet.</source>
        <translation>llama.cpp는 {backend}용으로 빌드되었습니다. 아직 실행할 채팅 모델이 없습니다.</translation>
    </message>
</context>
<context>
    <name>models.hub_trouble</name>
    <message>
        <source>The hub could not send {name} (HTTP {status}); try again later.</source>
        <translation>허브가 {name} 모델을 보내지 못했습니다(HTTP {status}). 나중에 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>models.idle_minutes.help</name>
    <message>
        <source>Frees its RAM until it is needed again; 0 keeps it loaded.</source>
        <translation>다시 필요할 때까지 RAM을 비웁니다. 0이면 계속 올려 둡니다.</translation>
    </message>
</context>
<context>
    <name>models.idle_minutes.label</name>
    <message>
        <source>Unload the local model after idle minutes</source>
        <translation>쉬는 로컬 모델을 내릴 때까지의 시간(분)</translation>
    </message>
</context>
<context>
    <name>models.loading</name>
    <message>
        <source>Loading {name}</source>
        <translation>{name} 불러오는 중</translation>
    </message>
</context>
<context>
    <name>models.mismatch</name>
    <message>
        <source>{file} did not match the hub&apos;s checksum and was discarded; try again.</source>
        <translation>{file} 파일이 허브의 체크섬과 맞지 않아 폐기했습니다. 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>models.needs_full_install</name>
    <message>
        <source>This embedder has to be checked or run with sentence-transformers, which this build leaves out. Keep the built-in embedder, or install Bicameral with pip.</source>
        <translation>이 임베딩 모델을 검사하거나 실행하려면 sentence-transformers가 필요한데 이 빌드에는 들어 있지 않습니다. 기본 임베딩 모델을 계속 쓰거나 Bicameral을 pip로 설치하세요.</translation>
    </message>
</context>
<context>
    <name>models.no_card</name>
    <message>
        <source>The chat model runs on the processor: {backend} found no graphics card. Check its driver.</source>
        <translation>채팅 모델은 프로세서에서 실행됩니다. {backend}에서 그래픽 카드를 찾지 못했습니다. 드라이버를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>models.no_checksum</name>
    <message>
        <source>The hub gave no size and checksum for {file}, so it was not downloaded. Check for a proxy or a sign-in page on this network.</source>
        <translation>허브가 {file} 파일의 크기와 체크섬을 알려 주지 않아 다운로드하지 않았습니다. 이 네트워크에 프록시나 로그인 페이지가 있는지 확인하세요.</translation>
    </message>
</context>
<context>
    <name>models.no_space</name>
    <message>
        <source>This model needs {needed} free in {folder}, which has {free}; make room and try again.</source>
        <translation>이 모델을 받으려면 {folder}에 {needed}의 여유 공간이 필요한데 {free}만 남아 있습니다. 공간을 확보하고 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>models.not_an_embedder</name>
    <message>
        <source>{path} could not be loaded as a sentence-transformers model ({cause}). Choose a model with safetensors weights and no code of its own.</source>
        <translation>{path} 모델을 sentence-transformers로 불러오지 못했습니다({cause}). safetensors 가중치를 쓰고 자체 코드가 없는 모델을 고르세요.</translation>
    </message>
</context>
<context>
    <name>models.not_for_chat</name>
    <message>
        <source>{path} is not a chat model; choose an instruct or chat GGUF file.</source>
        <translation>{path} 파일은 대화 모델이 아닙니다. instruct 또는 chat용 GGUF 파일을 고르세요.</translation>
    </message>
</context>
<context>
    <name>models.not_found</name>
    <message>
        <source>The hub has no {file} for {name}; check the name, or choose another model.</source>
        <translation>허브의 {name}에 {file} 파일이 없습니다. 이름을 확인하거나 다른 모델을 고르세요.</translation>
    </message>
</context>
<context>
    <name>models.not_gguf</name>
    <message>
        <source>{path} is not a GGUF model; choose a .gguf file.</source>
        <translation>{path} 파일은 GGUF 모델이 아닙니다. .gguf 파일을 고르세요.</translation>
    </message>
</context>
<context>
    <name>models.old_processor</name>
    <message>
        <source>This computer&apos;s processor lacks {features}, which the models in this build need. Install Bicameral from its source, which builds them for this processor.</source>
        <translation>이 컴퓨터의 프로세서에는 이 빌드의 모델에 필요한 {features} 기능이 없습니다. Bicameral을 소스에서 설치하면 이 프로세서에 맞게 빌드됩니다.</translation>
    </message>
</context>
<context>
    <name>models.on_gpu</name>
    <message>
        <source>The chat model runs on the graphics card, through {backend}.</source>
        <translation>채팅 모델은 그래픽 카드에서 실행됩니다({backend}).</translation>
    </message>
</context>
<context>
    <name>models.overflow</name>
    <message>
        <source>This request takes {tokens} tokens, which leaves no room for a reply in the local model&apos;s {limit}. Shorten it, or raise the local context size in Settings.</source>
        <translation>이 요청이 {tokens}토큰이어서 로컬 모델의 {limit}토큰 안에 답변할 자리가 없습니다. 내용을 줄이거나 설정에서 로컬 컨텍스트 크기를 늘리세요.</translation>
    </message>
</context>
<context>
    <name>models.reading</name>
    <message>
        <source>Reading the conversation: {percent}%</source>
        <translation>대화를 읽는 중: {percent}%</translation>
    </message>
</context>
<context>
    <name>models.recommended</name>
    <message>
        <source>The best answers. English and Korean, with tools.</source>
        <translation>답변 품질이 가장 좋습니다. 영어와 한국어, 도구를 지원합니다.</translation>
    </message>
</context>
<context>
    <name>models.refused</name>
    <message>
        <source>The hub refused {name} (HTTP {status}): it is private, misspelled, or blocked on this network. Choose another model.</source>
        <translation>허브가 {name} 요청을 거부했습니다(HTTP {status}). 비공개 모델이거나, 이름이 틀렸거나, 이 네트워크에서 차단되어 있습니다. 다른 모델을 고르세요.</translation>
    </message>
</context>
<context>
    <name>models.small</name>
    <message>
        <source>Faster on older computers. English and Korean, with tools.</source>
        <translation>오래된 컴퓨터에서 더 빠릅니다. 영어와 한국어, 도구를 지원합니다.</translation>
    </message>
</context>
<context>
    <name>models.starter</name>
    <message>
        <source>A toy for trying the app: English only, and often wrong.</source>
        <translation>앱 체험용입니다. 영어만 지원하며 자주 틀립니다.</translation>
    </message>
</context>
<context>
    <name>models.stopped</name>
    <message>
        <source>The local model stopped unexpectedly. Try again; if it keeps happening, close other programs or choose a smaller model in Settings.</source>
        <translation>로컬 모델이 예기치 않게 멈췄습니다. 다시 시도하고, 계속 그러면 다른 프로그램을 닫거나 설정에서 더 작은 모델을 고르세요.</translation>
    </message>
</context>
<context>
    <name>models.text_too_long</name>
    <message>
        <source>This text has {length} characters and at most {limit} can be embedded; split it into parts.</source>
        <translation>내용이 {length}자인데 {limit}자까지만 임베딩할 수 있습니다. 여러 부분으로 나누세요.</translation>
    </message>
</context>
<context>
    <name>models.thinking.help</name>
    <message>
        <source>Models such as Qwen3 reason better this way, but answer later.</source>
        <translation>Qwen3 같은 모델은 추론을 더 잘하게 되지만 답변이 늦어집니다.</translation>
    </message>
</context>
<context>
    <name>models.thinking.label</name>
    <message>
        <source>Let the local model think first</source>
        <translation>로컬 모델이 먼저 생각하도록 허용</translation>
    </message>
</context>
<context>
    <name>models.threads.help</name>
    <message>
        <source>How many the local model uses; 0 means one per physical core.</source>
        <translation>로컬 모델이 쓸 스레드 수입니다. 0이면 물리 코어마다 하나씩 씁니다.</translation>
    </message>
</context>
<context>
    <name>models.threads.label</name>
    <message>
        <source>Processor threads</source>
        <translation>프로세서 스레드</translation>
    </message>
</context>
<context>
    <name>models.too_large</name>
    <message>
        <source>{name} needs about {needed} of RAM and this computer has {total}. Choose a smaller model, or lower the local context size in Settings.</source>
        <translation>{name}에는 약 {needed}의 RAM이 필요한데 이 컴퓨터의 RAM은 {total}입니다. 더 작은 모델을 고르거나 설정에서 로컬 컨텍스트 크기를 줄이세요.</translation>
    </message>
</context>
<context>
    <name>models.unknown_embedder</name>
    <message>
        <source>{source} is neither a folder nor a hub name; give a folder, or a name such as owner/model.</source>
        <translation>폴더도 허브 이름도 아닙니다: {source}. 폴더나 owner/model 형식의 이름을 입력하세요.</translation>
    </message>
</context>
<context>
    <name>models.unloadable</name>
    <message>
        <source>{path} could not be loaded: it is damaged, of an unsupported kind, or too large for this computer. Download it again, or choose another model in Settings.</source>
        <translation>{path} 파일을 불러오지 못했습니다. 손상되었거나, 지원하지 않는 종류이거나, 이 컴퓨터에 너무 큽니다. 다시 다운로드하거나 설정에서 다른 모델을 고르세요.</translation>
    </message>
</context>
<context>
    <name>models.unreadable</name>
    <message>
        <source>{path} cannot be read ({cause}); check the path, or choose another model.</source>
        <translation>{path} 파일을 읽을 수 없습니다({cause}). 경로를 확인하거나 다른 모델을 고르세요.</translation>
    </message>
</context>
<context>
    <name>models.unwritable</name>
    <message>
        <source>{path} could not be written ({cause}); check the folder&apos;s free space and permissions.</source>
        <translation>{path}에 쓰지 못했습니다({cause}). 폴더의 여유 공간과 권한을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>models.use_gpu.help</name>
    <message>
        <source>Where this build supports one; otherwise the processor is used.</source>
        <translation>이 빌드가 지원할 때만 쓰며, 그렇지 않으면 프로세서를 씁니다.</translation>
    </message>
</context>
<context>
    <name>models.use_gpu.label</name>
    <message>
        <source>Use the graphics card</source>
        <translation>그래픽 카드 사용</translation>
    </message>
</context>
<context>
    <name>models.verifying</name>
    <message>
        <source>Checking the download of {name}</source>
        <translation>다운로드한 {name} 확인 중</translation>
    </message>
</context>
<context>
    <name>models.waiting_turn</name>
    <message>
        <source>Waiting for another download of this model</source>
        <translation>이 모델의 다른 다운로드를 기다리는 중</translation>
    </message>
</context>
<context>
    <name>organise.bad_category</name>
    <message>
        <source>Give the category a name of 1 to {limit} letters.</source>
        <translation>범주 이름은 1~{limit}자로 정하세요.</translation>
    </message>
</context>
<context>
    <name>organise.bad_importance</name>
    <message>
        <source>Importance is a whole number from 1 to 10.</source>
        <translation>중요도는 1부터 10까지의 정수입니다.</translation>
    </message>
</context>
<context>
    <name>organise.importance_set</name>
    <message>
        <source>You changed its importance.</source>
        <translation>직접 중요도를 바꿨습니다.</translation>
    </message>
</context>
<context>
    <name>organise.kind_set</name>
    <message>
        <source>You changed its kind.</source>
        <translation>직접 종류를 바꿨습니다.</translation>
    </message>
</context>
<context>
    <name>organise.no_way_back</name>
    <message>
        <source>That step is no longer in the history, because its memories were moved or erased.</source>
        <translation>해당 기억이 옮겨졌거나 영구 삭제되어 그 단계는 변경 기록에 더 이상 없습니다.</translation>
    </message>
</context>
<context>
    <name>organise.pinned</name>
    <message>
        <source>You pinned it.</source>
        <translation>직접 고정했습니다.</translation>
    </message>
</context>
<context>
    <name>organise.private_category</name>
    <message>
        <source>This category name looks private, so nothing was changed. Choose another name, or move the memories to Spicy first. {reason}</source>
        <translation>범주 이름이 사적인 내용으로 보여 아무것도 바꾸지 않았습니다. 다른 이름을 고르거나 먼저 기억을 민감 영역으로 옮기세요. {reason}</translation>
    </message>
</context>
<context>
    <name>organise.recategorised</name>
    <message>
        <source>You changed its category.</source>
        <translation>직접 범주를 바꿨습니다.</translation>
    </message>
</context>
<context>
    <name>organise.reviewed</name>
    <message>
        <source>You marked it as reviewed.</source>
        <translation>직접 검토함으로 표시했습니다.</translation>
    </message>
</context>
<context>
    <name>organise.too_many</name>
    <message>
        <source>{count} memories are selected and one step takes {limit}; select fewer, or filter the list.</source>
        <translation>기억 {count}개를 선택했지만 한 번에 {limit}개까지만 처리할 수 있습니다. 선택을 줄이거나 필터를 쓰세요.</translation>
    </message>
</context>
<context>
    <name>organise.unpinned</name>
    <message>
        <source>You unpinned it.</source>
        <translation>직접 고정을 해제했습니다.</translation>
    </message>
</context>
<context>
    <name>organise.unreviewed</name>
    <message>
        <source>You marked it as not reviewed.</source>
        <translation>직접 검토 안 함으로 표시했습니다.</translation>
    </message>
</context>
<context>
    <name>organise.working</name>
    <message>
        <source>Changing memories</source>
        <translation>기억을 바꾸는 중</translation>
    </message>
</context>
<context>
    <name>pane.audit</name>
    <message>
        <source>Audit</source>
        <translation>감사</translation>
    </message>
</context>
<context>
    <name>pane.chat</name>
    <message>
        <source>Chat</source>
        <translation>대화</translation>
    </message>
</context>
<context>
    <name>pane.dreams</name>
    <message>
        <source>Dreams</source>
        <translation>꿈</translation>
    </message>
</context>
<context>
    <name>pane.memory</name>
    <message>
        <source>Memory</source>
        <translation>기억</translation>
    </message>
</context>
<context>
    <name>privacy.checking_old</name>
    <message>
        <source>Checking what an older version kept in Safe…</source>
        <translation>이전 버전이 안전 영역에 보관한 내용을 확인하는 중…</translation>
    </message>
</context>
<context>
    <name>privacy.found_nowhere</name>
    <message>
        <source>Searched again: found nowhere.</source>
        <translation>다시 검색했습니다. 어디에도 없습니다.</translation>
    </message>
</context>
<context>
    <name>privacy.lost_words</name>
    <message>
        <source>You erased some of its words everywhere.</source>
        <translation>이 기억의 일부 단어를 모든 곳에서 영구 삭제했습니다.</translation>
    </message>
</context>
<context>
    <name>privacy.moved_to_safe</name>
    <message>
        <source>You moved it to Safe.</source>
        <translation>직접 안전 영역으로 옮겼습니다.</translation>
    </message>
</context>
<context>
    <name>privacy.moved_to_spicy</name>
    <message>
        <source>You moved it to Spicy.</source>
        <translation>직접 민감 영역으로 옮겼습니다.</translation>
    </message>
</context>
<context>
    <name>privacy.no_turn</name>
    <message>
        <source>That message is no longer in the conversation.</source>
        <translation>그 메시지는 더 이상 대화에 없습니다.</translation>
    </message>
</context>
<context>
    <name>privacy.no_words</name>
    <message>
        <source>Type the word or the name to erase.</source>
        <translation>영구 삭제할 단어나 이름을 입력하세요.</translation>
    </message>
</context>
<context>
    <name>privacy.not_active</name>
    <message>
        <source>This memory is in the trash, in the inbox or merged into another; restore it, then move it.</source>
        <translation>이 기억은 휴지통이나 수신함에 있거나 다른 기억에 병합되었습니다. 먼저 복원한 뒤 옮기세요.</translation>
    </message>
</context>
<context>
    <name>privacy.not_in_safe</name>
    <message>
        <source>Nothing in Safe has the id {id}.</source>
        <translation>안전 영역에 ID가 {id}인 항목이 없습니다.</translation>
    </message>
</context>
<context>
    <name>privacy.not_private</name>
    <message>
        <source>You said it is not private.</source>
        <translation>사적인 내용이 아니라고 하셨습니다.</translation>
    </message>
</context>
<context>
    <name>privacy.pending</name>
    <message>
        <source>An erase or a move is recorded but still pending, and is tried again the next time the profile opens. {cause}</source>
        <translation>영구 삭제 또는 이동이 기록되었지만 아직 끝나지 않았으며, 다음에 프로필을 열 때 다시 시도합니다. {cause}</translation>
    </message>
</context>
<context>
    <name>privacy.pending_full</name>
    <message>
        <source>An erase or a move is recorded but still pending, because the disk is full. Nothing that it covers will be sent; free some space, and it is finished the next time the profile opens.</source>
        <translation>영구 삭제 또는 이동이 기록되었지만 디스크가 가득 차서 아직 끝나지 않았습니다. 해당 내용은 전송되지 않습니다. 공간을 확보하면 다음에 프로필을 열 때 완료됩니다.</translation>
    </message>
</context>
<context>
    <name>privacy.pending_work</name>
    <message>
        <source>An erase or a move is still pending. It needs about as much free space as the profile takes.</source>
        <translation>영구 삭제 또는 이동이 아직 끝나지 않았습니다. 프로필 크기만큼의 여유 공간이 필요합니다.</translation>
    </message>
</context>
<context>
    <name>privacy.phrase_too_long</name>
    <message>
        <source>A phrase to erase has at most {limit} characters; erase the message or the memory instead.</source>
        <translation>영구 삭제할 문구는 {limit}자까지입니다. 대신 메시지나 기억을 영구 삭제하세요.</translation>
    </message>
</context>
<context>
    <name>privacy.reply_erased</name>
    <message>
        <source>This reply was erased with a memory that it drew on.</source>
        <translation>이 답변은 참고한 기억과 함께 영구 삭제되었습니다.</translation>
    </message>
</context>
<context>
    <name>privacy.reply_stayed</name>
    <message>
        <source>Its reply was written with private things in view, so it stayed here.</source>
        <translation>답변은 비공개 내용을 참고해 쓴 것이어서 여기에 남았습니다.</translation>
    </message>
</context>
<context>
    <name>privacy.still_there</name>
    <message>
        <source>Searched again. Places that still hold some of the words: {count}.</source>
        <translation>다시 검색했습니다. 일부 단어가 아직 남아 있는 곳: {count}곳.</translation>
    </message>
</context>
<context>
    <name>privacy.trimmed</name>
    <message>
        <source>You erased a memory that this one repeated in part.</source>
        <translation>이 기억과 일부 겹치는 기억을 영구 삭제했습니다.</translation>
    </message>
</context>
<context>
    <name>privacy.turn_moved</name>
    <message>
        <source>You moved it here, or a memory that it holds.</source>
        <translation>이 메시지나 여기에 담긴 기억을 직접 이곳으로 옮겼습니다.</translation>
    </message>
</context>
<context>
    <name>provider.bad_context</name>
    <message>
        <source>The context must be between {least} and {most} tokens.</source>
        <translation>컨텍스트는 {least}~{most}토큰이어야 합니다.</translation>
    </message>
</context>
<context>
    <name>provider.bad_key</name>
    <message>
        <source>The key holds spaces or characters that no key has; copy it again.</source>
        <translation>키에 공백이나 쓸 수 없는 문자가 들어 있습니다. 다시 복사하세요.</translation>
    </message>
</context>
<context>
    <name>provider.bad_name</name>
    <message>
        <source>Give the provider a name of 1 to 60 characters, other than “local”.</source>
        <translation>제공업체 이름은 “local”을 제외하고 1~60자로 정하세요.</translation>
    </message>
</context>
<context>
    <name>provider.bad_protocol</name>
    <message>
        <source>The protocol must be anthropic, openai or responses.</source>
        <translation>프로토콜은 anthropic, openai, responses 중 하나여야 합니다.</translation>
    </message>
</context>
<context>
    <name>provider.bad_workspace</name>
    <message>
        <source>A workspace ID has only letters, digits, - and _, and is for the anthropic protocol.</source>
        <translation>워크스페이스 ID는 영문자, 숫자, -, _만으로 이루어지며 anthropic 프로토콜에서만 씁니다.</translation>
    </message>
</context>
<context>
    <name>provider.cut_short</name>
    <message>
        <source>The reply from {name} ended early; try again.</source>
        <translation>{name}의 답변이 도중에 끝났습니다. 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>provider.failed_midway</name>
    <message>
        <source>{name} failed while answering ({detail}); try again.</source>
        <translation>{name}에서 답변 도중 오류가 났습니다({detail}). 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>provider.key_in_url</name>
    <message>
        <source>The address seems to hold a key or a password; give it as the provider&apos;s key instead.</source>
        <translation>주소에 키나 비밀번호가 들어 있는 것 같습니다. 주소 대신 제공업체의 키 칸에 입력하세요.</translation>
    </message>
</context>
<context>
    <name>provider.key_refused</name>
    <message>
        <source>{name} refused the key ({detail}); check it in Settings.</source>
        <translation>{name}에서 키를 거부했습니다({detail}). 설정에서 키를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>provider.needs_workspace</name>
    <message>
        <source>{name} needs the ID of a workspace for this key ({detail}); give it in Settings, or with --workspace-id.</source>
        <translation>{name}에서 이 키를 쓰려면 워크스페이스 ID가 필요합니다({detail}). 설정이나 --workspace-id로 입력하세요.</translation>
    </message>
</context>
<context>
    <name>provider.no_credit</name>
    <message>
        <source>Your account at {name} is out of credit ({detail}); check its billing.</source>
        <translation>{name} 계정의 크레딧이 떨어졌습니다({detail}). 결제 정보를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>provider.no_images</name>
    <message>
        <source>{model} does not take images; choose another model.</source>
        <translation>{model} 모델은 이미지를 받지 않습니다. 다른 모델을 고르세요.</translation>
    </message>
</context>
<context>
    <name>provider.no_model</name>
    <message>
        <source>Name a model, in at most 200 characters.</source>
        <translation>모델 이름을 200자 이내로 입력하세요.</translation>
    </message>
</context>
<context>
    <name>provider.no_variable</name>
    <message>
        <source>The environment variable named by --key-env is empty or not set; put the key in it.</source>
        <translation>--key-env로 지정한 환경 변수가 비어 있거나 설정되지 않았습니다. 그 변수에 키를 넣으세요.</translation>
    </message>
</context>
<context>
    <name>provider.not_found</name>
    <message>
        <source>{name} does not know that address or model ({detail}); check both in Settings.</source>
        <translation>{name}에 그런 주소나 모델이 없습니다({detail}). 설정에서 둘 다 확인하세요.</translation>
    </message>
</context>
<context>
    <name>provider.not_understood</name>
    <message>
        <source>{name} did not answer in the {protocol} protocol; check its address and protocol in Settings.</source>
        <translation>{name}에서 {protocol} 프로토콜로 응답하지 않았습니다. 설정에서 주소와 프로토콜을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>provider.off.cache</name>
    <message>
        <source>{model}: prompt caching is off.</source>
        <translation>{model}: 프롬프트 캐시가 꺼져 있습니다.</translation>
    </message>
</context>
<context>
    <name>provider.off.images</name>
    <message>
        <source>{model}: images are off.</source>
        <translation>{model}: 이미지가 꺼져 있습니다.</translation>
    </message>
</context>
<context>
    <name>provider.off.long_replies</name>
    <message>
        <source>{model}: replies end at {tokens} tokens.</source>
        <translation>{model}: 답변이 {tokens}토큰에서 끝납니다.</translation>
    </message>
</context>
<context>
    <name>provider.off.reasoning</name>
    <message>
        <source>{model}: its reasoning is not sent back to it.</source>
        <translation>{model}: 추론 내용을 모델에 되돌려 보내지 않습니다.</translation>
    </message>
</context>
<context>
    <name>provider.off.schema</name>
    <message>
        <source>{model}: structured answers are off.</source>
        <translation>{model}: 구조화된 답변이 꺼져 있습니다.</translation>
    </message>
</context>
<context>
    <name>provider.off.temperature</name>
    <message>
        <source>{model}: the temperature is off.</source>
        <translation>{model}: 온도 설정이 꺼져 있습니다.</translation>
    </message>
</context>
<context>
    <name>provider.off.tools</name>
    <message>
        <source>{model}: the memory tools are off.</source>
        <translation>{model}: 기억 도구가 꺼져 있습니다.</translation>
    </message>
</context>
<context>
    <name>provider.off.tools_need_responses</name>
    <message>
        <source>{model}: the memory tools are off; this server takes them only in the Responses protocol.</source>
        <translation>{model}: 기억 도구가 꺼져 있습니다. 이 서버는 Responses 프로토콜에서만 도구를 받습니다.</translation>
    </message>
</context>
<context>
    <name>provider.off.usage</name>
    <message>
        <source>{model}: token counts are off.</source>
        <translation>{model}: 토큰 수 집계가 꺼져 있습니다.</translation>
    </message>
</context>
<context>
    <name>provider.overloaded</name>
    <message>
        <source>{name} is overloaded or down ({detail}); try again later.</source>
        <translation>{name} 서버가 과부하 상태이거나 중단되었습니다({detail}). 나중에 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>provider.rate_limited</name>
    <message>
        <source>{name} is limiting your requests ({detail}); try again later.</source>
        <translation>{name}에서 요청 수를 제한하고 있습니다({detail}). 나중에 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>provider.rejected</name>
    <message>
        <source>{name} rejected the request ({detail}); check its settings.</source>
        <translation>{name}에서 요청을 거부했습니다({detail}). 제공업체 설정을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>provider.retrying</name>
    <message>
        <source>{name} is busy; trying again in {seconds} s.</source>
        <translation>{name} 서버가 혼잡합니다. {seconds}초 뒤에 다시 시도합니다.</translation>
    </message>
</context>
<context>
    <name>provider.spicy_refused</name>
    <message>
        <source>A private turn never goes to {name}; only the local model answers it.</source>
        <translation>비공개 메시지는 {name}에 절대 보내지 않습니다. 로컬 모델만 답합니다.</translation>
    </message>
</context>
<context>
    <name>provider.too_long</name>
    <message>
        <source>The request is too long for {name} ({detail}); lower the provider&apos;s context in Settings.</source>
        <translation>{name}에 보내기에는 요청이 너무 깁니다({detail}). 설정에서 제공업체의 컨텍스트 크기를 줄이세요.</translation>
    </message>
</context>
<context>
    <name>provider.tools_off</name>
    <message>
        <source>{model} refused the memory tools, so they are off; see Settings.</source>
        <translation>{model} 모델이 기억 도구를 거부하여 도구를 껐습니다. 설정을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>provider.unknown</name>
    <message>
        <source>There is no provider named “{name}”; see `bicameral provider list`.</source>
        <translation>이름이 “{name}”인 제공업체가 없습니다. `bicameral provider list`를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>provider.wait_long</name>
    <message>
        <source>{name} asks you to wait {seconds} seconds ({detail}); try again then.</source>
        <translation>{name}에서 {seconds}초 기다리라고 합니다({detail}). 그 뒤에 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>provider.window_shrank</name>
    <message>
        <source>{name} now gives {model} room for only {tokens} tokens and would drop the rest, so this was not sent; try again, and it is fitted to that.</source>
        <translation>{name}에서 {model} 모델에 주는 공간이 이제 {tokens}토큰뿐이라 나머지가 잘리므로 보내지 않았습니다. 다시 시도하면 그 크기에 맞춥니다.</translation>
    </message>
</context>
<context>
    <name>provider.withheld</name>
    <message>
        <source>{name} declined to finish this reply; rephrase it, or answer locally.</source>
        <translation>{name}에서 답변을 끝까지 쓰기를 거부했습니다. 다르게 물어보거나 로컬에서 답변을 받으세요.</translation>
    </message>
</context>
<context>
    <name>recall.duplicate</name>
    <message>
        <source>Says the same as a better match.</source>
        <translation>더 잘 맞는 기억과 같은 내용입니다.</translation>
    </message>
</context>
<context>
    <name>recall.enough</name>
    <message>
        <source>Better matches filled the places.</source>
        <translation>더 잘 맞는 기억으로 자리가 찼습니다.</translation>
    </message>
</context>
<context>
    <name>recall.excluded</name>
    <message>
        <source>You excluded it.</source>
        <translation>직접 제외했습니다.</translation>
    </message>
</context>
<context>
    <name>recall.other_time</name>
    <message>
        <source>It is about another time than the one asked for.</source>
        <translation>물어본 때와 다른 때의 일입니다.</translation>
    </message>
</context>
<context>
    <name>recall.outdated</name>
    <message>
        <source>No longer true, and the message is not about the past.</source>
        <translation>지난 내용이고, 과거를 묻지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>recall.weak</name>
    <message>
        <source>Not close enough to the message.</source>
        <translation>메시지와 관련이 적습니다.</translation>
    </message>
</context>
<context>
    <name>recall.withheld</name>
    <message>
        <source>It is withheld from providers.</source>
        <translation>제공업체에 보내지 않도록 보류되어 있습니다.</translation>
    </message>
</context>
<context>
    <name>replace.bad_phrase</name>
    <message>
        <source>Give the words to find and their replacement, in 1 to {limit} letters.</source>
        <translation>찾을 말과 바꿀 말을 1~{limit}자로 입력하세요.</translation>
    </message>
</context>
<context>
    <name>replace.too_many</name>
    <message>
        <source>More than {limit} memories have these words; look for a longer phrase.</source>
        <translation>이 말이 들어 있는 기억이 {limit}개를 넘습니다. 더 긴 구절로 찾으세요.</translation>
    </message>
</context>
<context>
    <name>report.address</name>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
</context>
<context>
    <name>report.appendix</name>
    <message>
        <source>Appendix: the requests as they were sent</source>
        <translation>부록: 보낸 그대로의 요청</translation>
    </message>
</context>
<context>
    <name>report.by_category</name>
    <message>
        <source>Things told, by category</source>
        <translation>분류별로 알려 준 내용</translation>
    </message>
</context>
<context>
    <name>report.category</name>
    <message>
        <source>Category</source>
        <translation>범주</translation>
    </message>
</context>
<context>
    <name>report.chain_broken</name>
    <message>
        <source>Chain: tampered with or damaged.</source>
        <translation>체인: 변조되었거나 손상되었습니다.</translation>
    </message>
</context>
<context>
    <name>report.chain_intact</name>
    <message>
        <source>Chain: intact. No request was edited, removed or cut off.</source>
        <translation>체인: 온전합니다. 수정되거나 제거되거나 잘린 요청이 없습니다.</translation>
    </message>
</context>
<context>
    <name>report.checks</name>
    <message>
        <source>Checks</source>
        <translation>검사</translation>
    </message>
</context>
<context>
    <name>report.consented</name>
    <message>
        <source>Not counted: private messages that the user chose to send once ({count}).</source>
        <translation>사용자가 한 번만 보내기로 직접 보낸 비공개 메시지 {count}건은 세지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>report.copies</name>
    <message>
        <source>Exports, backups and reports saved as files: {count}.</source>
        <translation>파일로 저장한 내보내기, 백업, 보고서: {count}건.</translation>
    </message>
</context>
<context>
    <name>report.destination</name>
    <message>
        <source>Destination</source>
        <translation>전송 대상</translation>
    </message>
</context>
<context>
    <name>report.destinations</name>
    <message>
        <source>Destinations</source>
        <translation>전송 대상</translation>
    </message>
</context>
<context>
    <name>report.erased</name>
    <message>
        <source>Requests with passages that the user erased, shown as [erased]: {count}.</source>
        <translation>사용자가 영구 삭제하여 [erased]로 표시된 부분이 있는 요청: {count}건.</translation>
    </message>
</context>
<context>
    <name>report.first</name>
    <message>
        <source>First sent</source>
        <translation>처음 보낸 날</translation>
    </message>
</context>
<context>
    <name>report.intro</name>
    <message>
        <source>An audit report from Bicameral, made on {day}. Every request was recorded before it was sent.</source>
        <translation>{day}에 만든 Bicameral 감사 보고서입니다. 모든 요청은 보내기 전에 기록되었습니다.</translation>
    </message>
</context>
<context>
    <name>report.last</name>
    <message>
        <source>Last sent</source>
        <translation>마지막 보낸 날</translation>
    </message>
</context>
<context>
    <name>report.nothing</name>
    <message>
        <source>Nothing has left this computer.</source>
        <translation>이 컴퓨터에서 나간 것이 없습니다.</translation>
    </message>
</context>
<context>
    <name>report.only_counts</name>
    <message>
        <source>This summary has counts, and no text that was sent.</source>
        <translation>이 요약에는 개수만 있고, 보낸 글은 들어 있지 않습니다.</translation>
    </message>
</context>
<context>
    <name>report.period</name>
    <message>
        <source>Period: {first} to {last}. Requests recorded: {count}.</source>
        <translation>기간: {first} ~ {last}. 기록된 요청: {count}건.</translation>
    </message>
</context>
<context>
    <name>report.repeats</name>
    <message>
        <source>Parts that repeat an earlier request word for word are shown as ⋯.</source>
        <translation>앞선 요청과 똑같이 반복되는 부분은 ⋯ 기호로 표시합니다.</translation>
    </message>
</context>
<context>
    <name>report.requests</name>
    <message>
        <source>Requests</source>
        <translation>요청</translation>
    </message>
</context>
<context>
    <name>report.things</name>
    <message>
        <source>Things told</source>
        <translation>알려 준 내용</translation>
    </message>
</context>
<context>
    <name>report.times</name>
    <message>
        <source>Times</source>
        <translation>횟수</translation>
    </message>
</context>
<context>
    <name>report.title</name>
    <message>
        <source>What left this computer</source>
        <translation>이 컴퓨터에서 나간 내용</translation>
    </message>
</context>
<context>
    <name>report.told</name>
    <message>
        <source>What {name} was told</source>
        <translation>{name}에 알려 준 내용</translation>
    </message>
</context>
<context>
    <name>report.wall_check_found</name>
    <message>
        <source>Wall check: some text is private now but left earlier. Requests that hold it: {count}.</source>
        <translation>유출 점검: 지금은 비공개이지만 이전에 나간 글이 있습니다. 해당 요청: {count}건.</translation>
    </message>
</context>
<context>
    <name>report.wall_check_passed</name>
    <message>
        <source>Wall check: nothing that is private is in these requests.</source>
        <translation>유출 점검: 이 요청들에는 비공개 내용이 없습니다.</translation>
    </message>
</context>
<context>
    <name>report.what</name>
    <message>
        <source>What was sent</source>
        <translation>보낸 내용</translation>
    </message>
</context>
<context>
    <name>report.withheld</name>
    <message>
        <source>Withheld</source>
        <translation>보내지 않음</translation>
    </message>
</context>
<context>
    <name>report.withheld_kinds</name>
    <message>
        <source>withheld: {kinds}</source>
        <translation>보내지 않음: {kinds}</translation>
    </message>
</context>
<context>
    <name>reshape.changed_meanwhile</name>
    <message>
        <source>A memory was changed, moved or deleted meanwhile; look at it again first.</source>
        <translation>그사이 기억이 바뀌었거나 옮겨졌거나 삭제되었습니다. 먼저 다시 확인하세요.</translation>
    </message>
</context>
<context>
    <name>reshape.merge_count</name>
    <message>
        <source>Select 2 to {limit} memories to merge.</source>
        <translation>병합할 기억을 2~{limit}개 선택하세요.</translation>
    </message>
</context>
<context>
    <name>reshape.merged</name>
    <message>
        <source>You merged several memories into one.</source>
        <translation>직접 여러 기억을 하나로 병합했습니다.</translation>
    </message>
</context>
<context>
    <name>reshape.other_speakers</name>
    <message>
        <source>Different people said these; merge only what one person said.</source>
        <translation>서로 다른 사람이 한 말입니다. 한 사람이 한 말만 병합할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>reshape.split_count</name>
    <message>
        <source>Write 2 to {limit} different parts, each on a line of its own.</source>
        <translation>서로 다른 내용 2~{limit}개를 한 줄에 하나씩 쓰세요.</translation>
    </message>
</context>
<context>
    <name>reshape.split_off</name>
    <message>
        <source>You split it from another memory.</source>
        <translation>직접 다른 기억에서 나눴습니다.</translation>
    </message>
</context>
<context>
    <name>restore.backups_secrets</name>
    <message>
        <source>The profile now opens with the passphrase or recovery code that the backup was made under.</source>
        <translation>이제 이 프로필은 백업을 만들 당시의 암호나 복구 코드로 열립니다.</translation>
    </message>
</context>
<context>
    <name>restore.blind</name>
    <message>
        <source>Warning: this profile was restored from a backup, and what you erased or made private later may be back. Local only is on: look through your safe memories before you turn it off.</source>
        <translation>경고: 백업에서 복원한 프로필이어서, 그 뒤에 영구 삭제하거나 비공개로 바꾼 내용이 되살아났을 수 있습니다. ‘로컬 전용’을 켜 두었으니 끄기 전에 안전 영역의 기억을 살펴보세요.</translation>
    </message>
</context>
<context>
    <name>restore.ledger_lost</name>
    <message>
        <source>The replaced ledger could not be read, so Audit lacks the requests made after the backup.</source>
        <translation>교체된 장부를 읽지 못해, 백업 이후의 요청은 ‘감사’에 없습니다.</translation>
    </message>
</context>
<context>
    <name>restore.locked_out</name>
    <message>
        <source>That opens the backup but no longer the profile, whose later erasures would be undone; put today&apos;s secret in BICAMERAL_PASSPHRASE and the backup&apos;s in BICAMERAL_BACKUP_PASSPHRASE, or pass --set-aside if today&apos;s is lost.</source>
        <translation>입력한 값으로 백업은 열리지만 현재 프로필은 열리지 않아, 백업 이후에 영구 삭제한 내용이 되살아나게 됩니다. 현재 암호는 BICAMERAL_PASSPHRASE에, 백업의 암호는 BICAMERAL_BACKUP_PASSPHRASE에 넣으세요. 현재 암호를 잃어버렸다면 --set-aside를 붙이세요.</translation>
    </message>
</context>
<context>
    <name>restore.no_secret</name>
    <message>
        <source>There is no terminal to ask on; put the backup&apos;s passphrase or recovery code in BICAMERAL_PASSPHRASE.</source>
        <translation>입력받을 터미널이 없습니다. 백업의 암호나 복구 코드를 BICAMERAL_PASSPHRASE에 넣으세요.</translation>
    </message>
</context>
<context>
    <name>restore.other_secret</name>
    <message>
        <source>{cause} Scripts may give it in BICAMERAL_BACKUP_PASSPHRASE.</source>
        <translation>{cause} 스크립트에서는 BICAMERAL_BACKUP_PASSPHRASE로 전달할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>restore.preparing</name>
    <message>
        <source>Preparing the restored profile</source>
        <translation>복원한 프로필을 준비하는 중</translation>
    </message>
</context>
<context>
    <name>restore.reapplied</name>
    <message>
        <source>What you erased or made private since then stays so.</source>
        <translation>그 뒤에 영구 삭제하거나 비공개로 바꾼 내용은 그대로 유지됩니다.</translation>
    </message>
</context>
<context>
    <name>restore.reapplying</name>
    <message>
        <source>Reapplying later erasures and moves</source>
        <translation>이후의 영구 삭제와 이동을 다시 적용하는 중</translation>
    </message>
</context>
<context>
    <name>restore.restored</name>
    <message>
        <source>Restored the backup of {date}. Memories: {memories}.</source>
        <translation>{date}에 만든 백업을 복원했습니다. 기억은 {memories}개입니다.</translation>
    </message>
</context>
<context>
    <name>restore.saved_as</name>
    <message>
        <source>The profile as it was is saved as {path}; restore that file to go back.</source>
        <translation>복원 전의 프로필은 {path}에 저장했습니다. 돌아가려면 그 파일을 복원하세요.</translation>
    </message>
</context>
<context>
    <name>restore.saving_current</name>
    <message>
        <source>Saving the current profile</source>
        <translation>현재 프로필을 저장하는 중</translation>
    </message>
</context>
<context>
    <name>restore.set_aside</name>
    <message>
        <source>The replaced profile could not be read in full. Its files are in {path}.</source>
        <translation>교체된 프로필을 끝까지 읽지 못했습니다. 파일은 {path}에 있습니다.</translation>
    </message>
</context>
<context>
    <name>revision.conflict</name>
    <message>
        <source>What this change touched has been edited since; review it first.</source>
        <translation>이 변경이 건드린 내용이 그 뒤에 편집되었습니다. 먼저 검토하세요.</translation>
    </message>
</context>
<context>
    <name>revision.not_found</name>
    <message>
        <source>There is no change with the id {id}.</source>
        <translation>ID가 {id}인 변경이 없습니다.</translation>
    </message>
</context>
<context>
    <name>setting.relay_percent</name>
    <message>
        <source>Clear the context at (%)</source>
        <translation>컨텍스트를 비우는 기준(%)</translation>
    </message>
</context>
<context>
    <name>setting.relay_percent.help</name>
    <message>
        <source>The share of the model&apos;s free room that the conversation may fill before a relay.</source>
        <translation>대화가 모델의 여유 공간을 이만큼 채우면 짧은 메모만 남기고 비웁니다(릴레이).</translation>
    </message>
</context>
<context>
    <name>setting.relay_tokens</name>
    <message>
        <source>Clear the context at (tokens)</source>
        <translation>컨텍스트를 비우는 기준(토큰)</translation>
    </message>
</context>
<context>
    <name>setting.relay_tokens.help</name>
    <message>
        <source>A relay also happens here, however large the model.</source>
        <translation>모델이 아무리 커도 이 값에 이르면 릴레이합니다.</translation>
    </message>
</context>
<context>
    <name>setting.reply_tokens</name>
    <message>
        <source>Longest reply (tokens)</source>
        <translation>답변 최대 길이(토큰)</translation>
    </message>
</context>
<context>
    <name>setting.reply_tokens.help</name>
    <message>
        <source>0 sizes it from the model. Thinking counts, and a reply gets at most a quarter of the model&apos;s window.</source>
        <translation>0이면 모델에 맞춰 정합니다. 생각도 포함되며, 답변은 모델 컨텍스트 창의 4분의 1을 넘지 않습니다.</translation>
    </message>
</context>
<context>
    <name>setting.use_tools</name>
    <message>
        <source>Let models use memory tools</source>
        <translation>모델의 기억 도구 사용 허용</translation>
    </message>
</context>
<context>
    <name>setting.use_tools.help</name>
    <message>
        <source>They can search, remember and keep tasks, but not forget.</source>
        <translation>검색하고 기억하고 할 일을 관리할 수 있지만, 기억을 지울 수는 없습니다.</translation>
    </message>
</context>
<context>
    <name>settings.damaged</name>
    <message>
        <source>{path} is not a valid settings file; repair it, or delete it to reset.</source>
        <translation>{path} 파일은 올바른 설정 파일이 아닙니다. 파일을 고치거나, 삭제해서 초기화하세요.</translation>
    </message>
</context>
<context>
    <name>settings.invalid</name>
    <message>
        <source>{value} is not a valid value for the setting {key}.</source>
        <translation>{key} 설정에 쓸 수 없는 값입니다: {value}</translation>
    </message>
</context>
<context>
    <name>settings.page.backups</name>
    <message>
        <source>Backups</source>
        <translation>백업</translation>
    </message>
</context>
<context>
    <name>settings.page.chat</name>
    <message>
        <source>Chat</source>
        <translation>대화</translation>
    </message>
</context>
<context>
    <name>settings.page.doctor</name>
    <message>
        <source>Doctor</source>
        <translation>진단</translation>
    </message>
</context>
<context>
    <name>settings.page.dreams</name>
    <message>
        <source>Dreams</source>
        <translation>꿈</translation>
    </message>
</context>
<context>
    <name>settings.page.general</name>
    <message>
        <source>General</source>
        <translation>일반</translation>
    </message>
</context>
<context>
    <name>settings.page.models</name>
    <message>
        <source>Local models</source>
        <translation>로컬 모델</translation>
    </message>
</context>
<context>
    <name>settings.page.privacy</name>
    <message>
        <source>Privacy</source>
        <translation>개인정보</translation>
    </message>
</context>
<context>
    <name>settings.page.providers</name>
    <message>
        <source>Providers</source>
        <translation>제공업체</translation>
    </message>
</context>
<context>
    <name>settings.page.security</name>
    <message>
        <source>Security</source>
        <translation>보안</translation>
    </message>
</context>
<context>
    <name>settings.unwritable</name>
    <message>
        <source>The settings could not be saved to {path}: {cause}.</source>
        <translation>설정을 {path}에 저장하지 못했습니다({cause}).</translation>
    </message>
</context>
<context>
    <name>sheet.bad_cap</name>
    <message>
        <source>The core sheet&apos;s cap must be from {low} to {high} characters.</source>
        <translation>핵심 시트의 한도는 {low}~{high}자여야 합니다.</translation>
    </message>
</context>
<context>
    <name>sheet.changed</name>
    <message>
        <source>You changed the core sheet.</source>
        <translation>직접 핵심 시트를 바꿨습니다.</translation>
    </message>
</context>
<context>
    <name>sheet.full</name>
    <message>
        <source>The core sheet is {over} characters short of room; move a line to the archive first.</source>
        <translation>핵심 시트의 공간이 {over}자 모자랍니다. 먼저 항목 하나를 보관함으로 옮기세요.</translation>
    </message>
</context>
<context>
    <name>sheet.no_line</name>
    <message>
        <source>That line is no longer on the core sheet.</source>
        <translation>그 항목은 더 이상 핵심 시트에 없습니다.</translation>
    </message>
</context>
<context>
    <name>task.added</name>
    <message>
        <source>A task was added.</source>
        <translation>할 일을 추가했습니다.</translation>
    </message>
</context>
<context>
    <name>task.changed</name>
    <message>
        <source>A task was changed.</source>
        <translation>할 일을 바꿨습니다.</translation>
    </message>
</context>
<context>
    <name>text.not_text</name>
    <message>
        <source>This is not a text file; save it as UTF-8 text and try again.</source>
        <translation>텍스트 파일이 아닙니다. UTF-8 텍스트로 저장한 뒤 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>tool.corrected</name>
    <message>
        <source>The model corrected it from your words.</source>
        <translation>내가 한 말에 따라 모델이 바로잡았습니다.</translation>
    </message>
</context>
<context>
    <name>tool.kept</name>
    <message>
        <source>The model kept it from your words.</source>
        <translation>내가 한 말에서 모델이 기억했습니다.</translation>
    </message>
</context>
<context>
    <name>tool.reworded</name>
    <message>
        <source>The model gave it a wording that stands alone.</source>
        <translation>모델이 그 자체로 뜻이 통하는 문장으로 바꿨습니다.</translation>
    </message>
</context>
<context>
    <name>upkeep.indexing</name>
    <message>
        <source>Indexing memories</source>
        <translation>기억을 색인하는 중</translation>
    </message>
</context>
<context>
    <name>upkeep.indexing_turns</name>
    <message>
        <source>Indexing conversations</source>
        <translation>대화를 색인하는 중</translation>
    </message>
</context>
<context>
    <name>vault.busy</name>
    <message>
        <source>Another Bicameral window or command is keeping {path} busy; let it finish and try again.</source>
        <translation>다른 Bicameral 창이나 명령이 {path} 파일을 쓰고 있습니다. 끝난 뒤에 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>vault.damaged</name>
    <message>
        <source>{path} is damaged or belongs to another profile, and was left as it is; restore a backup.</source>
        <translation>{path} 파일이 손상되었거나 다른 프로필의 것이어서 그대로 두었습니다. 백업을 복원하세요.</translation>
    </message>
</context>
<context>
    <name>vault.disk_full</name>
    <message>
        <source>The disk holding {path} is full, so the last change was not saved; free some space and try again.</source>
        <translation>{path} 파일이 있는 디스크가 가득 차서 마지막 변경을 저장하지 못했습니다. 공간을 확보하고 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>vault.file_emptied</name>
    <message>
        <source>{path} has been emptied and was not recreated; put back a copy, or restore a backup.</source>
        <translation>{path} 파일이 비어 있으며 새로 만들지 않았습니다. 사본을 돌려놓거나 백업을 복원하세요.</translation>
    </message>
</context>
<context>
    <name>vault.file_missing</name>
    <message>
        <source>{path} is missing and was not recreated; put it back, or restore a backup.</source>
        <translation>{path} 파일이 없으며 새로 만들지 않았습니다. 제자리에 돌려놓거나 백업을 복원하세요.</translation>
    </message>
</context>
<context>
    <name>vault.in_use</name>
    <message>
        <source>This profile is open in another Bicameral window or command, so nothing was changed; close the other one and try again.</source>
        <translation>이 프로필이 다른 Bicameral 창이나 명령에서 열려 있어 아무것도 바꾸지 않았습니다. 그쪽을 닫고 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>vault.io_error</name>
    <message>
        <source>The disk failed while using {path} ({detail}); check that it is connected and has free space, then try again.</source>
        <translation>{path} 사용 중 디스크 오류가 났습니다({detail}). 디스크가 연결되어 있고 여유 공간이 있는지 확인한 뒤 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>vault.key_file_damaged</name>
    <message>
        <source>The key file {path} is damaged and was left as it is; copy keys.spare.json from the same folder over it, or restore a backup.</source>
        <translation>키 파일({path})이 손상되어 그대로 두었습니다. 같은 폴더의 keys.spare.json으로 덮어쓰거나 백업을 복원하세요.</translation>
    </message>
</context>
<context>
    <name>vault.key_file_missing</name>
    <message>
        <source>The key file {path} is missing and nothing was changed; copy keys.spare.json from the same folder to that name, or restore a backup.</source>
        <translation>키 파일({path})이 없어 아무것도 바꾸지 않았습니다. 같은 폴더의 keys.spare.json을 그 이름으로 복사하거나 백업을 복원하세요.</translation>
    </message>
</context>
<context>
    <name>vault.key_missing</name>
    <message>
        <source>This profile&apos;s key is not in the system keyring; enter the recovery code to open it.</source>
        <translation>이 프로필의 키가 시스템 키링에 없습니다. 복구 코드를 입력해 여세요.</translation>
    </message>
</context>
<context>
    <name>vault.keyring_failed</name>
    <message>
        <source>The system keyring failed ({detail}); try again, or use a passphrase or the recovery code.</source>
        <translation>시스템 키링에 오류가 났습니다({detail}). 다시 시도하거나 암호 또는 복구 코드를 쓰세요.</translation>
    </message>
</context>
<context>
    <name>vault.keyring_forgets</name>
    <message>
        <source>The system keyring did not keep what was stored in it; use a passphrase instead.</source>
        <translation>시스템 키링이 저장한 내용을 보관하지 않습니다. 대신 암호를 쓰세요.</translation>
    </message>
</context>
<context>
    <name>vault.keyring_locked</name>
    <message>
        <source>The system keyring is locked; unlock it and try again.</source>
        <translation>시스템 키링이 잠겨 있습니다. 잠금을 해제하고 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>vault.log_not_truncated</name>
    <message>
        <source>Old data remains in the log of {path} because something is still reading it; close other Bicameral windows and commands, then try again.</source>
        <translation>다른 곳에서 아직 읽고 있어 {path}의 로그에 예전 데이터가 남아 있습니다. 다른 Bicameral 창과 명령을 닫고 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>vault.newer_version</name>
    <message>
        <source>{path} was written by a newer version of Bicameral and was left as it is; update Bicameral to open it.</source>
        <translation>{path} 파일은 더 새로운 버전의 Bicameral이 만든 것이어서 그대로 두었습니다. 열려면 Bicameral을 업데이트하세요.</translation>
    </message>
</context>
<context>
    <name>vault.no_keyring</name>
    <message>
        <source>No secure system keyring is running; start one, or use a passphrase (the recovery code opens an existing profile).</source>
        <translation>실행 중인 안전한 시스템 키링이 없습니다. 키링을 시작하거나 암호를 쓰세요(기존 프로필은 복구 코드로 열 수 있습니다).</translation>
    </message>
</context>
<context>
    <name>vault.no_profile</name>
    <message>
        <source>There is no profile in {path}; run `bicameral setup` to create one.</source>
        <translation>{path}에 프로필이 없습니다. `bicameral setup`을 실행해 만드세요.</translation>
    </message>
</context>
<context>
    <name>vault.not_a_folder</name>
    <message>
        <source>{path} is not a folder; choose a folder for the profile.</source>
        <translation>{path} 경로는 폴더가 아닙니다. 프로필을 둘 폴더를 고르세요.</translation>
    </message>
</context>
<context>
    <name>vault.passphrase_empty</name>
    <message>
        <source>The passphrase is empty; type one.</source>
        <translation>암호가 비어 있습니다. 암호를 입력하세요.</translation>
    </message>
</context>
<context>
    <name>vault.passphrase_needed</name>
    <message>
        <source>This profile is protected by a passphrase; enter it or the recovery code, or set BICAMERAL_PASSPHRASE.</source>
        <translation>이 프로필은 암호로 보호되어 있습니다. 암호나 복구 코드를 입력하거나 BICAMERAL_PASSPHRASE를 설정하세요.</translation>
    </message>
</context>
<context>
    <name>vault.passphrase_too_long</name>
    <message>
        <source>A passphrase has at most {limit} characters; use a shorter one.</source>
        <translation>암호는 {limit}자까지 쓸 수 있습니다. 더 짧게 정하세요.</translation>
    </message>
</context>
<context>
    <name>vault.read_only</name>
    <message>
        <source>Bicameral may not write to {path}; make it and its folder writable and try again.</source>
        <translation>Bicameral이 {path}에 쓸 권한이 없습니다. 파일과 폴더에 쓰기 권한을 주고 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>vault.would_overwrite</name>
    <message>
        <source>{path} already exists; choose another name.</source>
        <translation>{path} 파일이 이미 있습니다. 다른 이름을 고르세요.</translation>
    </message>
</context>
<context>
    <name>vault.wrong_passphrase</name>
    <message>
        <source>That is not this profile&apos;s passphrase or recovery code; check it and try again.</source>
        <translation>이 프로필의 암호나 복구 코드가 아닙니다. 확인하고 다시 시도하세요.</translation>
    </message>
</context>
<context>
    <name>vault.wrong_recovery_code</name>
    <message>
        <source>This profile has no passphrase, and that is not its recovery code; check the code, or open the profile with the system keyring.</source>
        <translation>이 프로필에는 암호가 없으며, 입력한 값은 복구 코드도 아닙니다. 코드를 확인하거나 시스템 키링으로 여세요.</translation>
    </message>
</context>
<context>
    <name>wall.account_number</name>
    <message>
        <source>It contains what looks like an account number.</source>
        <translation>계좌 번호로 보이는 내용이 있습니다.</translation>
    </message>
</context>
<context>
    <name>wall.asked</name>
    <message>
        <source>You asked to keep it private.</source>
        <translation>비공개로 해 달라고 하셨습니다.</translation>
    </message>
</context>
<context>
    <name>wall.card_number</name>
    <message>
        <source>It contains what looks like a payment card number.</source>
        <translation>결제 카드 번호로 보이는 내용이 있습니다.</translation>
    </message>
</context>
<context>
    <name>wall.chosen</name>
    <message>
        <source>You marked it private.</source>
        <translation>비공개로 표시하셨습니다.</translation>
    </message>
</context>
<context>
    <name>wall.cleared</name>
    <message>
        <source>You said before that this is not private.</source>
        <translation>전에 사적인 내용이 아니라고 하셨습니다.</translation>
    </message>
</context>
<context>
    <name>wall.corrected</name>
    <message>
        <source>You said before that this is private.</source>
        <translation>전에 사적인 내용이라고 하셨습니다.</translation>
    </message>
</context>
<context>
    <name>wall.failed</name>
    <message>
        <source>It could not be checked, so it stays here.</source>
        <translation>검사하지 못해 여기에만 둡니다.</translation>
    </message>
</context>
<context>
    <name>wall.identity_number</name>
    <message>
        <source>It contains what looks like an identity number.</source>
        <translation>신분증 번호로 보이는 내용이 있습니다.</translation>
    </message>
</context>
<context>
    <name>wall.in_context</name>
    <message>
        <source>With the messages before it, it seems to be about {topic}.</source>
        <translation>앞의 메시지와 함께 보면 {topic}에 관한 내용 같습니다.</translation>
    </message>
</context>
<context>
    <name>wall.key</name>
    <message>
        <source>It contains what looks like a key or an access token.</source>
        <translation>키나 액세스 토큰으로 보이는 내용이 있습니다.</translation>
    </message>
</context>
<context>
    <name>wall.known_name</name>
    <message>
        <source>It mentions {name}, known only in your private memories.</source>
        <translation>비공개 기억에만 있는 이름({name})이 나옵니다.</translation>
    </message>
</context>
<context>
    <name>wall.known_subject</name>
    <message>
        <source>It seems to be about something known only in your private memories.</source>
        <translation>비공개 기억에만 있는 내용에 관한 것으로 보입니다.</translation>
    </message>
</context>
<context>
    <name>wall.like_corrected</name>
    <message>
        <source>It is like a message that you marked private.</source>
        <translation>비공개로 표시한 메시지와 비슷합니다.</translation>
    </message>
</context>
<context>
    <name>wall.not_fitted</name>
    <message>
        <source>Everything stays here until the router has learned the embedder.</source>
        <translation>분류기가 임베딩 모델을 학습할 때까지 모두 여기에만 둡니다.</translation>
    </message>
</context>
<context>
    <name>wall.ordinary</name>
    <message>
        <source>Nothing private was noticed.</source>
        <translation>사적인 내용이 발견되지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>wall.password</name>
    <message>
        <source>It contains what looks like a password or a PIN.</source>
        <translation>비밀번호나 PIN으로 보이는 내용이 있습니다.</translation>
    </message>
</context>
<context>
    <name>wall.private_conversation</name>
    <message>
        <source>This conversation is private.</source>
        <translation>비공개 대화입니다.</translation>
    </message>
</context>
<context>
    <name>wall.private_name</name>
    <message>
        <source>It mentions {name}, one of your private names.</source>
        <translation>비공개 이름({name})이 나옵니다.</translation>
    </message>
</context>
<context>
    <name>wall.private_topic</name>
    <message>
        <source>It is about “{topic}”, one of your private topics.</source>
        <translation>비공개 주제인 “{topic}”에 관한 내용입니다.</translation>
    </message>
</context>
<context>
    <name>wall.private_word</name>
    <message>
        <source>It contains “{word}”, one of your private words.</source>
        <translation>비공개 단어(“{word}”)가 들어 있습니다.</translation>
    </message>
</context>
<context>
    <name>wall.recovery</name>
    <message>
        <source>It contains what looks like recovery codes or wallet words.</source>
        <translation>복구 코드나 지갑 복구 문구로 보이는 내용이 있습니다.</translation>
    </message>
</context>
<context>
    <name>wall.rule_empty</name>
    <message>
        <source>There is nothing to add; type a word, a name or a topic first.</source>
        <translation>추가할 내용이 없습니다. 먼저 단어나 이름, 주제를 입력하세요.</translation>
    </message>
</context>
<context>
    <name>wall.rule_too_long</name>
    <message>
        <source>An entry may have at most {limit} characters; shorten it or split it.</source>
        <translation>항목은 {limit}자까지 쓸 수 있습니다. 줄이거나 나눠 주세요.</translation>
    </message>
</context>
<context>
    <name>wall.sensitive</name>
    <message>
        <source>It seems to be about {topic}.</source>
        <translation>{topic}에 관한 내용으로 보입니다.</translation>
    </message>
</context>
<context>
    <name>wall.sent_once</name>
    <message>
        <source>You sent it to the provider once. It is kept in Spicy.</source>
        <translation>제공업체에 한 번만 보냈습니다. 민감 영역에 보관됩니다.</translation>
    </message>
</context>
<context>
    <name>wall.stand_ins</name>
    <message>
        <source>Send stand-ins for contact details</source>
        <translation>연락처 정보를 대체 표시로 보내기</translation>
    </message>
</context>
<context>
    <name>wall.stand_ins_help</name>
    <message>
        <source>E-mail addresses, phone numbers, street addresses and birth dates leave as placeholders, and you see the real ones in the reply.</source>
        <translation>이메일, 전화번호, 상세 주소, 생년월일은 대체 표시로 바꿔 보내고, 답변에서는 실제 값으로 보여 줍니다.</translation>
    </message>
</context>
<context>
    <name>wall.stated_money</name>
    <message>
        <source>It says what someone earns or has.</source>
        <translation>소득이나 잔액이 적혀 있습니다.</translation>
    </message>
</context>
<context>
    <name>wall.strictness</name>
    <message>
        <source>Strictness</source>
        <translation>엄격도</translation>
    </message>
</context>
<context>
    <name>wall.strictness_balanced</name>
    <message>
        <source>Balanced</source>
        <translation>보통</translation>
    </message>
</context>
<context>
    <name>wall.strictness_help</name>
    <message>
        <source>Stricter keeps more private messages on this computer, and more ordinary ones too.</source>
        <translation>엄격할수록 사적인 메시지를 더 많이 이 컴퓨터에 남기지만, 평범한 메시지도 더 많이 남습니다.</translation>
    </message>
</context>
<context>
    <name>wall.strictness_relaxed</name>
    <message>
        <source>Relaxed</source>
        <translation>느슨하게</translation>
    </message>
</context>
<context>
    <name>wall.strictness_strict</name>
    <message>
        <source>Strict</source>
        <translation>엄격하게</translation>
    </message>
</context>
<context>
    <name>wall.too_long</name>
    <message>
        <source>It is too long to check, so it stays here.</source>
        <translation>너무 길어 검사할 수 없으므로 여기에만 둡니다.</translation>
    </message>
</context>
<context>
    <name>wall.topic_abuse</name>
    <message>
        <source>abuse or personal safety</source>
        <translation>학대나 신변 안전</translation>
    </message>
</context>
<context>
    <name>wall.topic_addiction</name>
    <message>
        <source>addiction</source>
        <translation>중독</translation>
    </message>
</context>
<context>
    <name>wall.topic_grief</name>
    <message>
        <source>grief or loss</source>
        <translation>사별이나 상실</translation>
    </message>
</context>
<context>
    <name>wall.topic_health</name>
    <message>
        <source>health</source>
        <translation>건강</translation>
    </message>
</context>
<context>
    <name>wall.topic_immigration</name>
    <message>
        <source>immigration status</source>
        <translation>체류 자격</translation>
    </message>
</context>
<context>
    <name>wall.topic_job_secrets</name>
    <message>
        <source>a confidential work matter</source>
        <translation>업무상 기밀</translation>
    </message>
</context>
<context>
    <name>wall.topic_law</name>
    <message>
        <source>a legal matter</source>
        <translation>법적 문제</translation>
    </message>
</context>
<context>
    <name>wall.topic_mind</name>
    <message>
        <source>mental health or feelings</source>
        <translation>정신 건강이나 감정</translation>
    </message>
</context>
<context>
    <name>wall.topic_money</name>
    <message>
        <source>personal finances</source>
        <translation>개인 재정</translation>
    </message>
</context>
<context>
    <name>wall.topic_personal</name>
    <message>
        <source>something personal</source>
        <translation>개인적인 일</translation>
    </message>
</context>
<context>
    <name>wall.topic_relationships</name>
    <message>
        <source>a relationship or family trouble</source>
        <translation>연애나 가족 문제</translation>
    </message>
</context>
<context>
    <name>wall.topic_sex</name>
    <message>
        <source>sex or identity</source>
        <translation>성이나 정체성</translation>
    </message>
</context>
<context>
    <name>wall.topic_shame</name>
    <message>
        <source>a personal secret</source>
        <translation>개인적인 비밀</translation>
    </message>
</context>
<context>
    <name>wall.unchecked</name>
    <message>
        <source>It could not be checked, so it stays here. {cause}</source>
        <translation>검사하지 못해 여기에만 둡니다. {cause}</translation>
    </message>
</context>
<context>
    <name>window.appearance</name>
    <message>
        <source>Appearance</source>
        <translation>화면 모드</translation>
    </message>
</context>
<context>
    <name>window.appearance.dark</name>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
</context>
<context>
    <name>window.appearance.help</name>
    <message>
        <source>Light, dark, or whichever your desktop is using.</source>
        <translation>밝게, 어둡게 또는 데스크톱 설정에 맞춰 표시합니다.</translation>
    </message>
</context>
<context>
    <name>window.appearance.light</name>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
</context>
<context>
    <name>window.appearance.system</name>
    <message>
        <source>Follow the system</source>
        <translation>시스템 설정 따르기</translation>
    </message>
</context>
<context>
    <name>window.close_to_tray</name>
    <message>
        <source>Keep running in the tray</source>
        <translation>트레이에서 계속 실행</translation>
    </message>
</context>
<context>
    <name>window.close_to_tray.help</name>
    <message>
        <source>Closing the window leaves quick capture in the tray.</source>
        <translation>창을 닫아도 트레이에서 빠른 메모를 쓸 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>window.code_not_saved</name>
    <message>
        <source>The code could not be saved to {path}: {cause}. Choose another place.</source>
        <translation>코드를 {path}에 저장하지 못했습니다({cause}). 다른 위치를 고르세요.</translation>
    </message>
</context>
<context>
    <name>window.date_pattern</name>
    <message>
        <source>MMM d, yyyy</source>
        <translation>yyyy년 M월 d일</translation>
    </message>
</context>
<context>
    <name>window.day_pattern</name>
    <message>
        <source>MMM d</source>
        <translation>M월 d일</translation>
    </message>
</context>
<context>
    <name>window.language</name>
    <message>
        <source>Language</source>
        <translation>언어(Language)</translation>
    </message>
</context>
<context>
    <name>window.language.en</name>
    <message>
        <source>English</source>
        <translation>English</translation>
    </message>
</context>
<context>
    <name>window.language.help</name>
    <message>
        <source>The language of menus and messages, from the next start.</source>
        <translation>메뉴와 메시지의 언어입니다. 다음에 시작할 때부터 적용됩니다.</translation>
    </message>
</context>
<context>
    <name>window.language.ko</name>
    <message>
        <source>한국어</source>
        <translation>한국어</translation>
    </message>
</context>
<context>
    <name>window.language.system</name>
    <message>
        <source>Follow the system</source>
        <translation>시스템 설정 따르기</translation>
    </message>
</context>
<context>
    <name>window.no_display</name>
    <message>
        <source>There is no display to open the window on; start Bicameral from a desktop, or see `bicameral --help` for the commands.</source>
        <translation>창을 열 디스플레이가 없습니다. 데스크톱에서 Bicameral을 시작하거나 `bicameral --help`로 명령어를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>window.text_size</name>
    <message>
        <source>Text size</source>
        <translation>글자 크기</translation>
    </message>
</context>
<context>
    <name>window.text_size.help</name>
    <message>
        <source>As a percentage of your desktop&apos;s text size.</source>
        <translation>데스크톱 글자 크기에 대한 백분율입니다.</translation>
    </message>
</context>
<context>
    <name>window.today</name>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
</context>
<context>
    <name>window.yesterday</name>
    <message>
        <source>Yesterday</source>
        <translation>어제</translation>
    </message>
</context>
</TS>
