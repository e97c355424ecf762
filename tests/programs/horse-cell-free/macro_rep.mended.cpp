// expect: wrong-answer horse-cell-free int32-overflow | steps: 16:marks 8:counts
// fault: mark count
#include<bits/stdc++.h>
#define ll long long
#define rep(i,a,b) for(int i=a;i<=b;++i)
using namespace std;
const int maxn=30;
long long dp[maxn][maxn];
bool vis[maxn][maxn];
int dx[]={-2,-1,1,2,2,1,-1,-2};
int dy[]={1,2,2,1,-1,-2,-2,-1};
inline int read(){int s=0;char ch=getchar();while(ch<'0'||ch>'9')ch=getchar();while(ch>='0'&&ch<='9')s=s*10+ch-'0',ch=getchar();return s;}
int main(){
	int n=read(),m=read(),a=read(),b=read();
	n+=2;m+=2;a+=2;b+=2;
	rep(i,0,7) vis[a+dx[i]][b+dy[i]]=1;
	vis[a][b]=1;
	dp[2][1]=1;
	rep(i,2,n) rep(j,2,m){
		if(vis[i][j]) continue;
		dp[i][j]=dp[i-1][j]+dp[i][j-1];
	}
	cout<<dp[n][m]<<endl;
	return 0;
}
